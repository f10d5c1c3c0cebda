// Triangular solves and incomplete factorisations, which share their plans; and tridiagonal
// systems.
#include "common/api/banded.hpp"
#include "common/api/factorization.hpp"
#include "common/api/triangular.hpp"
#include "python/binding/stream_state.hpp"

#include <mutex>
#include <set>

namespace binding
{
namespace
{
constexpr auto reuse = rocsparse_analysis_policy_reuse;
constexpr auto policy = rocsparse_solve_policy_auto;

// Whether it is the lower one, whether its diagonal is 1, and whether its adjoint is meant.
using triangle = std::tuple<bool, bool, bool>;

// A square CSR pattern with rows, whose columns rise, and values of one type.
class triangles
{
public:
    triangles(int32_t rows, int32_t nnz, address offsets, address columns, int type)
        : rows_(rows), nnz_(nnz), offsets_(pointer<int32_t>(offsets)),
          columns_(pointer<int32_t>(columns)), type_(type)
    {
    }

    void solve_vector(const queue& where, address values, const triangle& part, address b,
                      address x)
    {
        run_typed(where, [&]<typename T>(stream_state& on, T)
                  { csrsv(on, pointer<T>(values), part, pointer<T>(b), pointer<T>(x)); });
    }

    // In place, row by row.
    void solve_matrix(const queue& where, address values, const triangle& part, int32_t count,
                      address x)
    {
        run_typed(where, [&]<typename T>(stream_state& on, T)
                  { csrsm(on, pointer<T>(values), part, count, pointer<T>(x)); });
    }

    // The first row whose diagonal is 0, or -1. Overwrites a vector.
    int32_t zero_pivot(const queue& where, address values, bool lower, address vector)
    {
        int32_t row = -1;
        const auto find = [&]<typename T>(stream_state& on, T)
        {
            check(hipMemsetAsync(pointer(vector), 0, rows_ * sizeof(T), on.stream));
            csrsv(on, pointer<T>(values), {lower, false, false}, pointer<T>(vector),
                  pointer<T>(vector));
            check_pivot(rocsparse_csrsv_zero_pivot(on.handle, descr_, info_, &row));
        };
        run_typed(where, find);
        return row;
    }

    // In place. Gives the first row whose pivot is 0, or for IC(0) not positive; or -1.
    int32_t factorize(const queue& where, address values, bool cholesky)
    {
        int32_t row = -1;
        const auto compute = [&]<typename T>(stream_state& on, T)
        {
            const auto& calls = cholesky ? clients::csric0_calls<T> : clients::csrilu0_calls<T>;
            const auto call = [&](auto function, auto... last)
            {
                check(function(on.handle, rows_, nnz_, descr_, pointer<T>(values), offsets_,
                               columns_, info_, last...));
            };
            size_t bytes = 0;
            call(calls.buffer_size, &bytes);
            void* const buffer = on.scratch(bytes);
            plan_once({routine::factorization, cholesky, false},
                      [&] { call(calls.analysis, reuse, policy, buffer); });
            call(calls.factorize, policy, buffer);
            check_pivot(
                (cholesky ? calls.singular_pivot : calls.zero_pivot)(on.handle, info_, &row));
        };
        run_typed(where, compute);
        return row;
    }

private:
    enum class routine
    {
        vector,
        matrix,
        factorization
    };

    using plan_name = std::tuple<routine, bool, bool>;

    static void check_pivot(rocsparse_status status)
    {
        if(status != rocsparse_status_zero_pivot)
            check(status);
    }

    template <typename Body>
    void run_typed(const queue& where, const Body& body)
    {
        run(where,
            [&](stream_state& on)
            {
                const std::lock_guard lock(mutex_);
                with_precision(type_, [&](auto zero) { body(on, zero); });
            });
    }

    template <typename Analyse>
    void plan_once(const plan_name& name, const Analyse& analyse)
    {
        if(!planned_.contains(name))
            analyse();
        planned_.insert(name);
    }

    rocsparse_operation select(const triangle& part)
    {
        const auto [lower, unit, adjoint] = part;
        check(rocsparse_set_mat_fill_mode(descr_, lower ? rocsparse_fill_mode_lower
                                                        : rocsparse_fill_mode_upper));
        check(rocsparse_set_mat_diag_type(descr_, unit ? rocsparse_diag_type_unit
                                                       : rocsparse_diag_type_non_unit));
        return adjoint ? rocsparse_operation_conjugate_transpose : rocsparse_operation_none;
    }

    template <typename T>
    void csrsv(stream_state& on, const T* values, const triangle& part, const T* b, T* x)
    {
        const rocsparse_operation operation = select(part);
        const auto prepare = [&](auto function, auto... last)
        {
            check(function(on.handle, operation, rows_, nnz_, descr_, values, offsets_, columns_,
                           info_, last...));
        };
        size_t bytes = 0;
        prepare(clients::csrsv_buffer_size<T>, &bytes);
        void* const buffer = on.scratch(bytes);
        plan_once({routine::vector, std::get<0>(part), std::get<2>(part)},
                  [&] { prepare(clients::csrsv_analysis<T>, reuse, policy, buffer); });
        const T one(1);
        check(clients::csrsv_solve<T>(on.handle, operation, rows_, nnz_, &one, descr_, values,
                                      offsets_, columns_, info_, b, x, policy, buffer));
    }

    template <typename T>
    void csrsm(stream_state& on, const T* values, const triangle& part, int32_t count, T* x)
    {
        const rocsparse_operation operation = select(part);
        const T one(1);
        const auto call = [&](auto function, auto... last)
        {
            check(function(on.handle, operation, rocsparse_operation_transpose, rows_, count, nnz_,
                           &one, descr_, values, offsets_, columns_, x, count, info_, last...));
        };
        size_t bytes = 0;
        call(clients::csrsm_buffer_size<T>, policy, &bytes);
        void* const buffer = on.scratch(bytes);
        plan_once({routine::matrix, std::get<0>(part), std::get<2>(part)},
                  [&] { call(clients::csrsm_analysis<T>, reuse, policy, buffer); });
        call(clients::csrsm_solve<T>, policy, buffer);
    }

    int32_t rows_;
    int32_t nnz_;
    const int32_t* offsets_;
    const int32_t* columns_;
    int type_;
    clients::mat_descr descr_;
    clients::mat_info info_;
    std::set<plan_name> planned_;
    std::mutex mutex_;
};

// In place, column by column.
void solve_tridiagonal(const queue& where, int type, int32_t rows, int32_t count, address below,
                       address diagonal, address above, address x)
{
    const auto solve = [&]<typename T>(stream_state& on, T)
    {
        const auto call = [&](auto function, auto last)
        {
            check(function(on.handle, rows, count, pointer<T>(below), pointer<T>(diagonal),
                           pointer<T>(above), pointer<T>(x), rows, last));
        };
        size_t bytes = 0;
        call(clients::gtsv_buffer_size<T>, &bytes);
        call(clients::gtsv<T>, on.scratch(bytes));
    };
    run(where,
        [&](stream_state& on) { with_precision(type, [&](auto zero) { solve(on, zero); }); });
}
} // namespace

void bind_solvers(nb::module_& module)
{
    nb::class_<triangles>(module, "Triangles")
        .def(nb::init<int32_t, int32_t, address, address, int>())
        .def("solve_vector", &triangles::solve_vector)
        .def("solve_matrix", &triangles::solve_matrix)
        .def("zero_pivot", &triangles::zero_pivot)
        .def("factorize", &triangles::factorize);
    module.def("solve_tridiagonal", solve_tridiagonal);
}
} // namespace binding
