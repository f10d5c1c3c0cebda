// One product of a sparse matrix with a vector or a dense matrix, described by plain values.
#pragma once

#include "tests/support/dense_form.hpp"
#include "tests/support/typed_array.hpp"

#include <complex>

namespace tests
{
enum class multiplier
{
    typed_mv, // csrmv, coomv or ellmv, as the format says
    spmv,
    csrmm,
    spmm
};

const char* name_of(multiplier routine);

inline constexpr std::array<value_types, 4> uniform_types{{{rocsparse_datatype_f32_r},
                                                           {rocsparse_datatype_f64_r},
                                                           {rocsparse_datatype_f32_c},
                                                           {rocsparse_datatype_f64_c}}};

// x and y are a B and a C of one column.
struct product_case
{
    multiplier routine = multiplier::spmv;

    // One for each member of A's batch, or one for all.
    std::vector<csr_pattern<>> patterns;
    int64_t columns = 1;
    value_types types{};
    rocsparse_format format = rocsparse_format_csr;
    index_style style{};
    bool scrambled = false;
    batching batch{};
    placement place = placement::aligned;
    rocsparse_operation operation = rocsparse_operation_none;
    rocsparse_matrix_type type = rocsparse_matrix_type_general;
    rocsparse_fill_mode fill = rocsparse_fill_mode_lower;
    dense_form b{};
    dense_form c{};

    // With beta = 0, C starts as NaN. A real type drops the imaginary parts.
    std::complex<double> alpha{2, -1};
    std::complex<double> beta{-3, 2};
    rocsparse_pointer_mode mode = rocsparse_pointer_mode_host;
    int algorithm = 0;
    bool analysed = true; // if the routine has an analysis

    // Whether each product is captured in a graph and replayed, rather than called.
    bool captured = false;

    // The kernels that the products must launch, on the emulator.
    std::vector<std::string> kernels{};

    [[nodiscard]] bool generic() const
    {
        return routine == multiplier::spmv || routine == multiplier::spmm;
    }
    [[nodiscard]] bool mirrored() const
    {
        return type == rocsparse_matrix_type_symmetric || type == rocsparse_matrix_type_hermitian;
    }
    [[nodiscard]] bool has_analysis() const
    {
        return generic() || (routine == multiplier::typed_mv && format == rocsparse_format_csr);
    }

    // Whether the library promises the same bits from every run.
    [[nodiscard]] bool reproducible() const;
};

std::ostream& operator<<(std::ostream& out, const product_case& given);

// Draws, from a seeded stream, the choices that a test is not about.
class product_cases
{
public:
    // A general matrix with no batch, in one of the forms that the routine takes.
    product_case any(multiplier routine, csr_pattern<> pattern);

private:
    dense_form any_dense_form(multiplier routine);

    random_stream random_{1};
};

std::vector<rocsparse_format> formats_of(multiplier routine);

// Multiplies random values, and then whole numbers written over them, whose product must be exact.
// Only C's elements may change, and a repeated product has the same bits where that is promised.
void expect_right_product(const context& device, const product_case& given);

// The same in each format that the routine takes, with A plain and transposed, with and without
// an analysis. ELL is left out if it is nearly all padding.
void expect_right_every_way(const context& device, product_case given);
} // namespace tests
