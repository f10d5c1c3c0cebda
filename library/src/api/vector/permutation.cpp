#include "ops/vector/permutation.hpp"

#include "api/bench_log.hpp"
#include "api/dispatch.hpp"
#include "api/entry.hpp"

using namespace rocsparse;

namespace
{

void set_identity(const _rocsparse_handle& handle, int64_t n, void* p, rocsparse_indextype type)
{
    require(n <= largest(type), rocsparse_status_invalid_size, "n does not fit the index type");
    with_index_type(type,
                    [&]<class J>(J) { permutation::set_identity(handle, n, static_cast<J*>(p)); });
    bench_log(handle, "identity", 's').flag("-n", n).index_type(type).write();
}

} // namespace

rocsparse_status rocsparse_create_identity_permutation(rocsparse_handle handle, rocsparse_int n,
                                                       rocsparse_int* p)
{
    return entry(handle, CALL(handle, n, array(p, n > 0)),
                 [&] { set_identity(*handle, n, p, rocsparse_indextype_i32); });
}

rocsparse_status rocsparse_set_identity_permutation(rocsparse_handle handle, int64_t n, void* p,
                                                    rocsparse_indextype indextype)
{
    return entry(handle, CALL(handle, n, array(p, n > 0), indextype),
                 [&] { set_identity(*handle, n, p, indextype); });
}

rocsparse_status rocsparse_inverse_permutation(rocsparse_handle handle, rocsparse_int n,
                                               const rocsparse_int* p, rocsparse_int* q,
                                               rocsparse_index_base base)
{
    return entry(handle, CALL(handle, n, array(p, n > 0), array(q, n > 0), base),
                 [&]
                 {
                     permutation::invert(*handle, n, p, base, q);
                     bench_log(*handle, "inverse_permutation", 's')
                         .flag("-n", n)
                         .flag("--indexbaseA", base)
                         .write();
                 });
}
