// Flags of rocSPARSE's benchmark that none of our routines reads. Scripts pass them whatever the
// routine, so they are accepted, and then named as having had no effect.
#include "benchmarks/core/flag.hpp"

namespace bench
{
namespace
{
constexpr flag_spec ignored(const char* names)
{
    return {.names = names, .group = "Without effect", .help = "", .lowest = -1};
}

const flag<int32_t> whole_numbers[] = {flag<int32_t>(ignored("--itilu0_alg")),
                                       flag<int32_t>(ignored("--gtsv_interleaved_alg")),
                                       flag<int32_t>(ignored("--batch_stride"))};
} // namespace
} // namespace bench
