// How a family makes itself known. Its files end with a `registration`, and no list elsewhere names
// it. Members named `flags` hold text as it would be typed on the command line.
#pragma once

#include "benchmarks/core/contender.hpp"
#include "benchmarks/core/dense_operands.hpp"

#include <typeinfo>

namespace bench
{
// A routine with some flags set. The command line's own flags override them.
struct preset
{
    const char* name; // empty to go by the routine's
    const char* flags;
};

enum class meaning_of_k
{
    none,
    columns, // of a dense operand, which rocSPARSE's users give as -n
    inner_dimension
};

struct routine
{
    std::string name;
    result (*run)(const context&);
    bool has_values = true;
    meaning_of_k k = meaning_of_k::none;
    std::vector<rocsparse_format> formats{}; // those that --format may name; empty unless generic
    rocsparse_format format = rocsparse_format_csr; // of a routine that is not generic
    bool takes_short_factors = false;               // the precisions h and b
    bool takes_sizes = false;                       // in place of a matrix
    const char* suite_of_sizes = "";                // the one suite that such a routine takes

    std::vector<preset> cases{};            // what --case names; in double unless they say
    std::vector<preset> in_suite{};         // what -f runs with --suite, if not the defaults
    std::vector<std::string> suite_omits{}; // families of matrices
};

// Another name for -f: a routine with some flags fixed.
struct alias
{
    std::string name;
    std::string routine;
    std::string flags;
};

struct suite
{
    std::string name;
    std::vector<matrix_source> members; // a file is named without its folder and extension
};

struct peer
{
    const std::type_info* problem_type; // routines that share one share its peers
    std::unique_ptr<contender> (*make)(problem&, int algorithm);
    int algorithm;
};

struct registry
{
    std::map<std::string, routine> routines;
    std::map<std::string, alias> aliases;
    std::map<std::string, suite> suites;
    std::vector<peer> peers;
};

registry& known();

// Calls its function before main() starts.
struct registration
{
    template <typename Function>
    registration(Function add_all)
    {
        add_all();
    }
};

void add_routine(const routine& added);
void add_aliases(const std::vector<alias>& added);
void add_suite(const suite& added);

inline std::vector<rocsparse_format> all_formats()
{
    return {clients::all_formats.begin(), clients::all_formats.end()};
}

inline std::vector<rocsparse_format> all_formats_and(rocsparse_format of_blocks)
{
    std::vector<rocsparse_format> formats = all_formats();
    formats.push_back(of_blocks);
    return formats;
}

// Times and checks ours, and with --compare each peer in turn. The fastest right one counts.
result measure(problem& operands, contender& ours);

// A routine's `run`.
template <typename Problem, typename Ours>
result run_case(const context& run)
{
    Problem operands(run);
    Ours ours(operands);
    return measure(operands, ours);
}

// The same for a problem that no peer shares, and which is its own contender.
template <typename Both>
result run_alone(const context& run)
{
    Both both(run);
    return measure(both, both);
}

// The peer is constructed from the problem and the number of one of its algorithms. Listing the
// usual winner first saves checking the others.
template <typename Problem, typename Peer>
void add_peer(std::initializer_list<int> algorithms = {0})
{
    const auto make = [](problem& operands, int algorithm) -> std::unique_ptr<contender>
    { return std::make_unique<Peer>(static_cast<Problem&>(operands), algorithm); };
    for(const int algorithm : algorithms)
        known().peers.push_back({&typeid(Problem), make, algorithm});
}
} // namespace bench
