// How routines and their peers make themselves known. Each is a class template on the value type
// that derives from `contender`, names its `problem_type`, and is constructed from such a problem.
// A file in routines/ ends with add_routine<...>(...), and one in peer/ with add_peer<...>().
#pragma once

#include "benchmarks/measure.hpp"

namespace bench
{
struct routine_traits
{
    std::string name;
    char suite_precision = 'd';
    bool uses_k = false;
    bool dense = false;                      // whether it takes a dense_batch, and no sparse matrix
    std::vector<variant> suite{};            // what --suite runs, if not the flags' defaults
    std::vector<rocsparse_format> formats{}; // empty if the routine has no use for --format
    std::vector<std::string> suite_omits{};  // families of matrices that --suite leaves out
    std::vector<variant> cases{};            // what --case names
};

// The precision of a routine that has no values.
inline constexpr char untyped = '-';

struct routine : routine_traits
{
    std::map<char, result (*)(const context&)> by_precision;

    [[nodiscard]] bool omits(const std::string& family) const
    {
        return std::count(suite_omits.begin(), suite_omits.end(), family) != 0;
    }
};

std::map<std::string, routine>& routines();
std::vector<std::string> routine_names();
std::vector<std::string> case_names();

// Peers are found by the type of their problem, so routines that share one share its peers.
template <typename Problem>
auto& peer_makers()
{
    static std::vector<std::unique_ptr<contender> (*)(Problem&)> makers;
    return makers;
}

template <typename Ours>
result run_case(const context& run)
{
    using problem_type = typename Ours::problem_type;
    problem_type operands(run);
    Ours ours(operands);
    std::vector<peer_maker> peers;
    if(run.chosen.compare)
        for(const auto make : peer_makers<problem_type>())
            peers.emplace_back([make, &operands] { return make(operands); });
    return measure(run, operands, ours, peers);
}

template <template <typename> typename Ours>
bool add_routine(const routine_traits& traits)
{
    routines()[traits.name] = {traits,
                               {{'s', run_case<Ours<float>>},
                                {'d', run_case<Ours<double>>},
                                {'c', run_case<Ours<rocsparse_float_complex>>},
                                {'z', run_case<Ours<rocsparse_double_complex>>}}};
    return true;
}

template <typename Ours>
bool add_untyped_routine(const routine_traits& traits)
{
    routines()[traits.name] = {traits, {{untyped, run_case<Ours>}}};
    return true;
}

template <typename Peer>
bool add_one_peer()
{
    using problem_type = typename Peer::problem_type;
    peer_makers<problem_type>().push_back([](problem_type& operands) -> std::unique_ptr<contender>
                                          { return std::make_unique<Peer>(operands); });
    return true;
}

template <template <typename> typename Peer>
bool add_peer()
{
    add_one_peer<Peer<float>>();
    add_one_peer<Peer<double>>();
    add_one_peer<Peer<rocsparse_float_complex>>();
    add_one_peer<Peer<rocsparse_double_complex>>();
    return true;
}
} // namespace bench
