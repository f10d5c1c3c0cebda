// Tests of random problems, each drawn from a seed that repeats it.
#pragma once

#include "common/random.hpp"

#include <functional>
#include <optional>

namespace tests
{
// What --seed and --long ask for.
struct seed_choice
{
    std::optional<uint64_t> seed; // the only one, or the first of a long run
    bool long_run = false;
};

seed_choice& chosen_seeds();

// Runs `trial` on `quick_count` seeds, unless the flags say otherwise. Stops at the first that
// fails, and says how to repeat it.
void for_each_seed(int quick_count, const std::function<void(clients::random_stream&)>& trial);

template <typename Choices>
auto pick(clients::random_stream& random, const Choices& choices)
{
    return choices[random.below(choices.size())];
}

// For bool, and for an enumeration of 0 and 1.
template <typename Choice = bool>
Choice either(clients::random_stream& random)
{
    return static_cast<Choice>(random.below(2));
}

// From 1 to `most`. Small sizes are likelier, because they have the edge cases.
int32_t any_size(clients::random_stream& random, int32_t most);
} // namespace tests
