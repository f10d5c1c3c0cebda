// Forms a multigrid's coarse operator R A P, and forms it again when A's values have changed.
#include "sample.hpp"

#include <cstdlib>
#include <iostream>

namespace
{

struct csr
{
    rocsparse_int rows;
    rocsparse_int cols;
    rocsparse_int nnz;
    device_ptr<rocsparse_int> row_ptr;
    device_ptr<rocsparse_int> col_ind{nullptr, hipFree};
    device_ptr<double> val{nullptr, hipFree};
};

// Row i has the stencil around column `centre(i)`, as far as that lies in the matrix.
template <typename Centre>
csr banded(rocsparse_int rows, rocsparse_int cols, const std::vector<double>& stencil,
           Centre centre)
{
    std::vector<rocsparse_int> row_ptr{0};
    std::vector<rocsparse_int> col_ind;
    std::vector<double> val;
    for(rocsparse_int row = 0; row < rows; ++row)
    {
        rocsparse_int col = centre(row) - static_cast<rocsparse_int>(stencil.size() / 2);
        for(const double weight : stencil)
        {
            if(0 <= col && col < cols)
            {
                col_ind.push_back(col);
                val.push_back(weight);
            }
            ++col;
        }
        row_ptr.push_back(static_cast<rocsparse_int>(val.size()));
    }
    return {rows, cols, row_ptr.back(), to_device(row_ptr), to_device(col_ind), to_device(val)};
}

csr transposed(rocsparse_handle handle, const csr& a)
{
    csr t{a.cols,
          a.rows,
          a.nnz,
          allocate<rocsparse_int>(a.cols + 1),
          allocate<rocsparse_int>(a.nnz),
          allocate<double>(a.nnz)};
    size_t bytes = 0;
    check(rocsparse_csr2csc_buffer_size(handle, a.rows, a.cols, a.nnz, a.row_ptr.get(),
                                        a.col_ind.get(), rocsparse_action_numeric, &bytes));
    const auto buffer = allocate<char>(bytes);
    check(rocsparse_dcsr2csc(handle, a.rows, a.cols, a.nnz, a.val.get(), a.row_ptr.get(),
                             a.col_ind.get(), t.val.get(), t.col_ind.get(), t.row_ptr.get(),
                             rocsparse_action_numeric, rocsparse_index_base_zero, buffer.get()));
    return t;
}

auto describe(const csr& a)
{
    return make(rocsparse_create_csr_descr, rocsparse_destroy_spmat_descr, a.rows, a.cols, a.nnz,
                a.row_ptr.get(), a.col_ind.get(), a.val.get(), rocsparse_indextype_i32,
                rocsparse_indextype_i32, rocsparse_index_base_zero, rocsparse_datatype_f64_r);
}

// C = A B. The pattern is found once, and the values as often as they are wanted.
class product
{
public:
    product(rocsparse_handle handle, const csr& a, const csr& b)
        : c{a.rows, b.cols, 0, allocate<rocsparse_int>(a.rows + 1)}, handle_(handle),
          a_(describe(a)), b_(describe(b)), c_(describe(c))
    {
        run(rocsparse_spgemm_stage_buffer_size);
        buffer_ = allocate<char>(bytes_);
        run(rocsparse_spgemm_stage_nnz);

        int64_t rows = 0;
        int64_t cols = 0;
        int64_t nnz = 0;
        check(rocsparse_spmat_get_size(c_.get(), &rows, &cols, &nnz));
        c.nnz = static_cast<rocsparse_int>(nnz);
        c.col_ind = allocate<rocsparse_int>(nnz);
        c.val = allocate<double>(nnz);
        check(rocsparse_csr_set_pointers(c_.get(), c.row_ptr.get(), c.col_ind.get(), c.val.get()));
        run(rocsparse_spgemm_stage_symbolic);
    }

    void update_values() { run(rocsparse_spgemm_stage_numeric); }

    csr c;

private:
    // With a null beta, D is not read, and any descriptor of these types can stand for it.
    void run(rocsparse_spgemm_stage stage)
    {
        const double alpha = 1;
        check(rocsparse_spgemm(handle_, rocsparse_operation_none, rocsparse_operation_none, &alpha,
                               a_.get(), b_.get(), nullptr, c_.get(), c_.get(),
                               rocsparse_datatype_f64_r, rocsparse_spgemm_alg_default, stage,
                               &bytes_, buffer_.get()));
    }

    rocsparse_handle handle_;
    decltype(describe(c)) a_, b_, c_;
    size_t bytes_ = 0;
    device_ptr<char> buffer_{nullptr, hipFree};
};

bool coarsen()
{
    const rocsparse_int coarse = 50;
    const rocsparse_int fine = 2 * coarse + 1;
    const auto handle = make(rocsparse_create_handle, rocsparse_destroy_handle);
    const auto on_diagonal = [](rocsparse_int row) { return row; };

    // Diffusion on a line, and linear interpolation from every second point.
    const csr a = banded(fine, fine, {-1, 2, -1}, on_diagonal);
    const csr r =
        banded(coarse, fine, {0.5, 1, 0.5}, [](rocsparse_int row) { return 2 * row + 1; });
    const csr p = transposed(handle.get(), r);
    product ap(handle.get(), a, p);
    product rap(handle.get(), r, ap.c);

    const auto has_stencil = [&](const std::vector<double>& stencil)
    {
        ap.update_values();
        rap.update_values();
        const std::vector<double> values = to_host(rap.c.val, rap.c.nnz);
        std::cout << "second row of R A P: " << values[2] << ' ' << values[3] << ' ' << values[4]
                  << '\n';
        const csr expected = banded(coarse, coarse, stencil, on_diagonal);
        return values == to_host(expected.val, expected.nnz);
    };
    const bool first_is_right = has_stencil({-0.5, 1, -0.5});

    // A time step adds to the diagonal. The patterns stay.
    const csr shifted = banded(fine, fine, {-1, 3, -1}, on_diagonal);
    check(
        hipMemcpy(a.val.get(), shifted.val.get(), a.nnz * sizeof(double), hipMemcpyDeviceToDevice));
    return has_stencil({-0.25, 2.5, -0.25}) && first_is_right;
}

} // namespace

int main()
{
    try
    {
        return coarsen() ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    catch(const std::exception& error)
    {
        std::cerr << error.what() << '\n';
        return EXIT_FAILURE;
    }
}
