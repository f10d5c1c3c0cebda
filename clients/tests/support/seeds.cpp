#include "tests/support/seeds.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <cstdlib>

namespace tests
{
namespace
{
constexpr int long_run_factor = 25;

std::string command_for(uint64_t seed)
{
    std::string command;
    for(const char* name : {"ROCSPARSE_HOST_WAVEFRONT", "ROCSPARSE_HOST_SEED"})
        if(const char* value = std::getenv(name))
            command.append(name).append("=").append(value).append(" ");
    const testing::TestInfo& test = *testing::UnitTest::GetInstance()->current_test_info();
    return command + "rocsparse-test --gtest_filter=" + test.test_suite_name() + '.' + test.name()
           + " --seed " + std::to_string(seed);
}
} // namespace

seed_choice& chosen_seeds()
{
    static seed_choice chosen;
    return chosen;
}

void for_each_seed(int quick_count, const std::function<void(clients::random_stream&)>& trial)
{
    const seed_choice& chosen = chosen_seeds();
    const int count =
        chosen.long_run ? long_run_factor * quick_count : (chosen.seed ? 1 : quick_count);
    for(int turn = 0; turn < count && !testing::Test::HasFailure(); ++turn)
    {
        const uint64_t seed = chosen.seed.value_or(0) + turn;
        SCOPED_TRACE("to repeat: " + command_for(seed));
        clients::random_stream random(seed);
        EXPECT_NO_THROW(trial(random));
    }
}

int32_t any_size(clients::random_stream& random, int32_t most)
{
    return 1 + static_cast<int32_t>(most * std::pow(random.fraction(), 2));
}
} // namespace tests
