// Drives spsv and spsm through one interface, so that a test serves both.
#pragma once

#include "common/generic_matrix.hpp"
#include "tests/support/triangular_solver.hpp"

namespace tests
{
inline constexpr std::array solve_formats{rocsparse_format_coo, rocsparse_format_coo_aos,
                                          rocsparse_format_csr, rocsparse_format_csc};

struct generic_options
{
    triangular_form form{};
    rocsparse_pointer_mode pointer_mode = rocsparse_pointer_mode_host;
    bool in_place = false;
    std::optional<int32_t> k{}; // spsm if it is given, else spsv
    rocsparse_operation trans_b = rocsparse_operation_none;
    rocsparse_order order_b = rocsparse_order_column;
    rocsparse_order order_c = rocsparse_order_column;
};

struct generic_storage
{
    rocsparse_format format = rocsparse_format_csr;
    index_style style{};
    bool scrambled = false;
};

template <typename T>
class generic_solver : public context
{
public:
    generic_solver(csr_matrix<T> matrix, generic_storage storage,
                   const generic_options& options = {});
    ~generic_solver();

    // Prepares the next calls, with a new buffer of exactly the reported size. op(B) and alpha are
    // random unless given. The descriptor keeps its plans.
    void configure(const generic_options& options);
    void configure(const generic_options& options, const dense_matrix<T>& rhs, T alpha = T(1));

    // Each of these makes one library call, and nothing else.
    [[nodiscard]] rocsparse_status preprocess();
    [[nodiscard]] rocsparse_status compute();

    void spoil_result();
    [[nodiscard]] dense_matrix<T> result() const;

    // Computes, and compares the result and its padding with the reference's.
    [[nodiscard]] testing::AssertionResult solves();

    csr_matrix<T> host;
    device_sparse<T> a;

private:
    struct operands;

    rocsparse_status call(rocsparse_spsm_stage stage, size_t* bytes, void* buffer);

    generic_options options_;
    std::unique_ptr<operands> operands_;
};
} // namespace tests
