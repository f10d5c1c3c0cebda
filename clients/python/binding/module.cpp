// The module rocsparse._core. It trusts its arguments: the package checks them.
#include "python/binding/stream_state.hpp"

NB_MODULE(_core, module)
{
    // Objects that live until the interpreter ends are no leaks.
    nanobind::set_leak_warnings(false);
    module.attr("platform") = ROCSPARSE_PLATFORM;
    binding::bind_memory(module);
    binding::bind_products(module);
    binding::bind_sparse_results(module);
    binding::bind_solvers(module);
}
