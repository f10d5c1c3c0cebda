#include "tests/support/product_case.hpp"

#include "tests/support/choices.hpp"
#include "tests/support/launches.hpp"
#include "tests/support/product_run.hpp"
#include "tests/support/seeds.hpp"

namespace tests
{
namespace
{
bool suits_ell(const csr_pattern<>& pattern)
{
    return int64_t{longest_row(pattern)} * pattern.rows <= 4 * int64_t{pattern.nnz()} + 100000;
}
} // namespace

const char* name_of(multiplier routine)
{
    return std::array{"typed_mv", "spmv", "csrmm", "spmm"}.at(static_cast<int>(routine));
}

bool product_case::reproducible() const
{
    if(analysed && has_analysis())
        return true;
    const bool is_coordinate = format == rocsparse_format_coo || format == rocsparse_format_coo_aos;
    return (operation == rocsparse_operation_none) != (format == rocsparse_format_csc)
           && !mirrored() && !(scrambled && is_coordinate);
}

std::ostream& operator<<(std::ostream& out, const product_case& given)
{
    const csr_pattern<>& a = given.patterns.front();
    return out << name_of(given.routine) << ", types " << given.types.a << ' ' << given.types.b
               << ' ' << given.types.c << ", " << given.columns << " columns, alpha " << given.alpha
               << ", beta " << given.beta << ", pointer mode " << given.mode << ", algorithm "
               << given.algorithm << (given.analysed ? ", analysed" : "")
               << (given.captured ? ", captured" : "") << "\nA: " << a.rows << " x " << a.cols
               << " with " << a.nnz() << " in " << format_name(given.format)
               << (given.scrambled ? ", scrambled" : "")
               << (given.place == placement::aligned ? "" : ", misaligned") << ", operation "
               << given.operation << ", type " << given.type << ", fill " << given.fill
               << ", index width " << static_cast<int>(given.style.width) << ", base "
               << given.style.base << ", batch " << given.batch.count << " of "
               << given.patterns.size() << " patterns\nB: " << given.b << "\nC: " << given.c;
}

dense_form product_cases::any_dense_form(multiplier routine)
{
    dense_form form{.place = pick(random_, both_placements)};
    if(routine == multiplier::spmm)
        form.order = pick(random_, both_orders);
    if(routine == multiplier::spmm || routine == multiplier::csrmm)
        form.padding = pick(random_, std::array{0, 1, 4});
    return form;
}

product_case product_cases::any(multiplier routine, csr_pattern<> pattern)
{
    product_case given{.routine = routine,
                       .patterns = {std::move(pattern)},
                       .types = pick(random_, uniform_types),
                       .format = pick(random_, formats_of(routine)),
                       .style = {.base = pick(random_, both_bases)},
                       .scrambled = either(random_),
                       .place = pick(random_, both_placements),
                       .operation = pick(random_, all_operations),
                       .b = any_dense_form(routine),
                       .c = any_dense_form(routine),
                       .beta =
                           pick(random_, std::array{product_case{}.beta, std::complex<double>{}}),
                       .mode = pick(random_, both_pointer_modes),
                       .analysed = either(random_)};
    if(given.generic())
        given.style.width = pick(random_, all_index_widths);
    if(routine == multiplier::spmm || routine == multiplier::csrmm)
    {
        given.columns = pick(random_, std::array{1, 3, 4, 8});
        given.b.operation = pick(random_, all_operations);
    }
    return given;
}

std::vector<rocsparse_format> formats_of(multiplier routine)
{
    if(routine == multiplier::csrmm)
        return {rocsparse_format_csr};
    if(routine == multiplier::typed_mv)
        return {rocsparse_format_csr, rocsparse_format_coo, rocsparse_format_ell};
    return {all_formats.begin(), all_formats.end()};
}

void expect_right_product(const context& device, const product_case& given)
{
    SCOPED_TRACE(testing::Message() << given);
    product_run run(device, given);
    if(given.analysed && given.has_analysis())
        check(run.analyse(), "the analysis");
    const launches launched;
    run.expect_right();
    for(const std::string& kernel : given.kernels)
        EXPECT_TRUE(launched.include(kernel));
    SCOPED_TRACE("with whole numbers");
    run.set_values(product_run::values::whole);
    run.expect_right();
}

void expect_right_every_way(const context& device, product_case given)
{
    const bool transposes = given.operation != rocsparse_operation_none;
    const rocsparse_operation transpose =
        transposes ? given.operation : rocsparse_operation_transpose;
    for(const rocsparse_format format : formats_of(given.routine))
        for(const rocsparse_operation operation : {rocsparse_operation_none, transpose})
        {
            if(format == rocsparse_format_ell && !suits_ell(given.patterns.front()))
                continue;
            given.format = format;
            given.operation = operation;
            expect_right_product(device, given);
            if(given.has_analysis())
            {
                given.analysed = !given.analysed;
                expect_right_product(device, given);
            }
        }
}
} // namespace tests
