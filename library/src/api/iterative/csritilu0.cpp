#include "api/bench_log.hpp"
#include "api/dispatch.hpp"
#include "api/entry.hpp"

using namespace rocsparse;

// A number that is no size.
static argument not_negative(argument number)
{
    const bool valid = number.integer >= 0 && number.real >= 0;
    number.fault = valid ? rocsparse_status_success : rocsparse_status_invalid_value;
    return number;
}

// A matrix without rows needs no buffer.
static iterative::ilu_problem checked(iterative::ilu_problem problem, size_t buffer_size)
{
    const csr_pattern<int, int>& A = problem.pattern;
    require(A.rows == 0 || A.entries > 0, rocsparse_status_zero_pivot, "there are no entries");
    require(problem.sweeps >= 0, rocsparse_status_invalid_value, "nmaxiter is negative");
    require(A.rows == 0 || buffer_size >= ilu_buffer_size(problem), rocsparse_status_invalid_size,
            "buffer_size is too small");
    return problem;
}

#define NEEDED(name) array(name, m > 0 && nnz > 0)
#define PATTERN m, nnz, NEEDED(csr_row_ptr), NEEDED(csr_col_ind)

// buffer_size, which gives a size, and preprocess, which takes one and a buffer.
template <class Size>
static auto plan(const char* name, rocsparse_handle handle, rocsparse_itilu0_alg alg, int option,
                 int nmaxiter, int m, int nnz, const int* csr_row_ptr, const int* csr_col_ind,
                 rocsparse_index_base idx_base, rocsparse_datatype datatype, Size buffer_size,
                 void* buffer = nullptr)
{
    const auto run = [&]<class T>(T)
    {
        const iterative::ilu_problem problem{
            {m, m, nnz, csr_row_ptr, csr_col_ind, idx_base}, sizeof(T), option, nmaxiter};
        if constexpr(std::is_pointer_v<Size>)
            *buffer_size = ilu_buffer_size(checked(problem, SIZE_MAX));
        else if(m > 0 || (buffer && buffer_size >= ilu_buffer_size(problem)))
            plan_ilu(*handle, checked(problem, buffer_size), buffer);
    };
    return entry(handle,
                 CALL_AS(name, handle, alg, not_negative(option), not_negative(nmaxiter), PATTERN,
                         idx_base, datatype, buffer_size)
                     .followed_by(std::is_pointer_v<Size> ? call{} : CALL(NEEDED(buffer))),
                 [&] { with_value_type(datatype, run); });
}

template <class T>
static auto compute(const char* name, rocsparse_handle handle, rocsparse_itilu0_alg alg, int option,
                    int* nmaxiter, real_t<T> tol, int m, int nnz, const int* csr_row_ptr,
                    const int* csr_col_ind, const T* csr_val, T* ilu0,
                    rocsparse_index_base idx_base, size_t buffer_size, void* buffer)
{
    const auto run = [&]
    {
        const csr_pattern<int, int> A{m, m, nnz, csr_row_ptr, csr_col_ind, idx_base};
        const auto problem = checked({A, sizeof(T), option, m > 0 ? *nmaxiter : 0}, buffer_size);
        *nmaxiter = m > 0 ? factorize(*handle, problem, tol, csr_val, ilu0, buffer) : 0;
        bench_log log(*handle, "csritilu0", precision_letter<T>);
        log.matrix().flag("--itilu0_alg", alg).flag("--sweeps", problem.sweeps).write();
    };
    return entry(handle,
                 CALL_AS(name, handle, alg, not_negative(option), nmaxiter, not_negative(tol),
                         PATTERN, NEEDED(csr_val), NEEDED(ilu0), idx_base, buffer_size,
                         NEEDED(buffer)),
                 run);
}

static auto history(const char* name, rocsparse_handle handle, rocsparse_itilu0_alg alg, int* niter,
                    auto* data, size_t buffer_size, void* buffer)
{
    const auto least = static_cast<int64_t>(iterative::ilu_buffer_size({}));
    return entry(handle,
                 CALL_AS(name, handle, alg, niter, data, at_least(buffer_size, least), buffer),
                 [&] { *niter = iterative::read_history(*handle, data, buffer); });
}

FORWARD(rocsparse_csritilu0_buffer_size, 11, plan)
FORWARD(rocsparse_csritilu0_preprocess, 12, plan)
FORWARD_ALL(14, compute, rocsparse_scsritilu0_compute, rocsparse_dcsritilu0_compute,
            rocsparse_ccsritilu0_compute, rocsparse_zcsritilu0_compute)
FORWARD_ALL(6, history, rocsparse_scsritilu0_history, rocsparse_dcsritilu0_history,
            rocsparse_ccsritilu0_history, rocsparse_zcsritilu0_history)
