#include "benchmarks/spgemm/problem.hpp"

namespace bench
{
namespace
{
using operand = sparse_problem::operand;
constexpr auto plain = rocsparse_operation_none;

// The typed routines' arguments for an operand, which may be absent.

auto matrix_arguments(const std::optional<operand>& given)
{
    if(!given)
        return std::tuple<rocsparse_mat_descr, int32_t, any_pointer, any_pointer, any_pointer>{};
    return std::tuple{given->descr.get(), given->nnz(), given->device_values.data(),
                      given->offsets.data(), given->columns.data()};
}

auto pattern_arguments(const std::optional<operand>& given)
{
    const auto [descr, nnz, values, offsets, columns] = matrix_arguments(given);
    return std::tuple{descr, nnz, offsets, columns};
}

class sparse_contender : public contender
{
public:
    explicit sparse_contender(sparse_problem& operands) : p_(operands) {}

    void prepare() override { p_.poison_result(!has_analysis()); }
    [[nodiscard]] std::optional<size_t> scratch_bytes() const override { return buffer_.bytes(); }

    void report(result& outcome) override
    {
        outcome.bytes +=
            static_cast<double>(p_.offsets_c.bytes() + p_.columns_c.bytes() + p_.values_c.bytes());
    }

protected:
    // Calls the CSR or the BSR function. Only the second takes a direction and a block size.
    template <typename Csr, typename Bsr, typename First, typename Sizes, typename... Rest>
    void run_stage(Csr of_csr, Bsr of_bsr, First first, Sizes sizes, Rest... rest)
    {
        check(p_.has_blocks
                  ? std::apply(of_bsr, std::tuple_cat(first, std::tuple{p_.shape.direction}, sizes,
                                                      std::tuple{p_.shape.width}, rest...))
                  : std::apply(of_csr, std::tuple_cat(first, sizes, rest...)),
              p_.run.name.c_str());
    }

    [[nodiscard]] auto untyped_start() const { return std::tuple{p_.run.handle}; }
    [[nodiscard]] auto typed_start() const { return std::tuple{p_.run.type, p_.run.handle}; }
    [[nodiscard]] auto alpha() const { return std::tuple{p_.alpha.pointer()}; }
    [[nodiscard]] auto beta() const { return std::tuple{p_.d ? p_.beta.pointer() : any_pointer{}}; }

    [[nodiscard]] auto patterns() const
    {
        return std::tuple_cat(pattern_arguments(p_.a), pattern_arguments(p_.b),
                              pattern_arguments(p_.d));
    }

    [[nodiscard]] auto matrices() const
    {
        return std::tuple_cat(alpha(), matrix_arguments(p_.a), matrix_arguments(p_.b), beta(),
                              matrix_arguments(p_.d));
    }

    [[nodiscard]] auto result_arguments() const
    {
        return std::tuple{p_.descr_c.get(), p_.values_c.data(), p_.offsets_c.data(),
                          p_.columns_c.data()};
    }

    sparse_problem& p_;
    kept_memory buffer_;
};

class typed_product : public sparse_contender
{
public:
    using sparse_contender::sparse_contender;

    void call() override
    {
        count();
        run_stage(TYPED(csrgemm), TYPED(bsrgemm), typed_start(), sizes(), matrices(),
                  result_arguments(), workspace());
    }

protected:
    void count()
    {
        size_t bytes = 0;
        run_stage(TYPED(csrgemm_buffer_size), TYPED(bsrgemm_buffer_size), typed_start(), sizes(),
                  alpha(), pattern_arguments(p_.a), pattern_arguments(p_.b), beta(),
                  pattern_arguments(p_.d), std::tuple{info_.get(), &bytes});
        buffer_.reserve(bytes);
        int32_t nnz = 0;
        run_stage(rocsparse_csrgemm_nnz, rocsparse_bsrgemm_nnzb, untyped_start(), sizes(),
                  patterns(), std::tuple{p_.descr_c.get(), p_.offsets_c.data(), &nnz}, workspace());
        p_.allocate_result(nnz);
    }

    using operations_and_sizes =
        std::tuple<rocsparse_operation, rocsparse_operation, int32_t, int32_t, int32_t>;
    [[nodiscard]] operations_and_sizes sizes() const
    {
        return {plain, plain, p_.rows, p_.cols, p_.a->host->cols};
    }

    [[nodiscard]] std::tuple<rocsparse_mat_info, any_pointer> workspace() const
    {
        return {info_.get(), buffer_.data()};
    }

private:
    clients::mat_info info_;
};

class reused_product : public typed_product
{
public:
    using typed_product::typed_product;

    [[nodiscard]] bool has_analysis() const override { return true; }
    void clear() override { buffer_ = {}; }

    void analyse() override
    {
        count();
        check(std::apply(rocsparse_csrgemm_symbolic,
                         std::tuple_cat(untyped_start(), sizes(), patterns(), counted(),
                                        std::tuple{p_.offsets_c.data(), p_.columns_c.data()},
                                        workspace())),
              "csrgemm_symbolic");
    }

    void call() override
    {
        const std::tuple arrays{p_.values_c.data(), p_.offsets_c.data(), p_.columns_c.data()};
        check(std::apply(TYPED(csrgemm_numeric), std::tuple_cat(typed_start(), sizes(), matrices(),
                                                                counted(), arrays, workspace())),
              "csrgemm_numeric");
    }

private:
    [[nodiscard]] std::tuple<rocsparse_mat_descr, int32_t> counted() const
    {
        return {p_.descr_c, static_cast<int32_t>(p_.nnz_c)};
    }
};

class generic_product : public sparse_contender
{
public:
    using sparse_contender::sparse_contender;

    void call() override
    {
        const clients::spmat_descr c =
            describe(p_.rows, p_.cols, 0, p_.offsets_c.data(), {}, {}, p_.style_c);
        size_t bytes = 0;
        const auto run = [&](rocsparse_spgemm_stage stage)
        {
            check(rocsparse_spgemm(p_.run.handle, plain, plain, p_.alpha.pointer(), a_, b_,
                                   std::get<0>(beta()), p_.d ? d_ : c, c, p_.run.type.id,
                                   rocsparse_spgemm_alg_default, stage, &bytes, buffer_.data()),
                  "spgemm");
        };
        run(rocsparse_spgemm_stage_buffer_size);
        buffer_.reserve(bytes);
        run(rocsparse_spgemm_stage_nnz);
        int64_t size = 0;
        int64_t nnz = 0;
        check(rocsparse_spmat_get_size(c, &size, &size, &nnz));
        p_.allocate_result(nnz);
        check((p_.has_blocks ? rocsparse_bsr_set_pointers : rocsparse_csr_set_pointers)(
            c, p_.offsets_c.data(), p_.columns_c.data(), p_.values_c.data()));
        run(rocsparse_spgemm_stage_compute);
    }

private:
    [[nodiscard]] clients::spmat_descr describe(int64_t rows, int64_t cols, int64_t nnz,
                                                any_pointer offsets, any_pointer columns,
                                                any_pointer values,
                                                clients::index_style style) const
    {
        const auto create = [&](auto function, auto... blocks)
        {
            return clients::make_descr<clients::spmat_descr>(
                function, rows, cols, nnz, blocks..., offsets, columns, values, style.offset_type(),
                style.index_type(), style.base, p_.run.type.id);
        };
        return p_.has_blocks
                   ? create(rocsparse_create_bsr_descr, p_.shape.direction, p_.shape.width)
                   : create(rocsparse_create_csr_descr);
    }

    [[nodiscard]] clients::spmat_descr describe(const std::optional<operand>& given) const
    {
        if(!given)
            return {};
        return describe(given->host->rows, given->host->cols, given->nnz(), given->offsets.data(),
                        given->columns.data(), given->device_values.data(), given->style);
    }

    clients::spmat_descr a_ = describe(p_.a);
    clients::spmat_descr b_ = describe(p_.b);
    clients::spmat_descr d_ = describe(p_.d);
};

class sum : public sparse_contender
{
public:
    using sparse_contender::sparse_contender;

    void call() override
    {
        const std::tuple sizes{p_.rows, p_.cols};
        int32_t nnz = 0;
        run_stage(rocsparse_csrgeam_nnz, rocsparse_bsrgeam_nnzb, untyped_start(), sizes,
                  pattern_arguments(p_.b), pattern_arguments(p_.d),
                  std::tuple{p_.descr_c.get(), p_.offsets_c.data(), &nnz});
        p_.allocate_result(nnz);
        run_stage(TYPED(csrgeam), TYPED(bsrgeam), typed_start(), sizes, alpha(),
                  matrix_arguments(p_.b), beta(), matrix_arguments(p_.d), result_arguments());
    }
};

constexpr preset both_terms{"csrgeam", "--beta 1"};

const registration added = []
{
    constexpr auto typed = run_case<spgemm_problem, typed_product>;
    add_routine({.name = "csrgemm", .run = typed});
    add_routine({.name = "bsrgemm", .run = typed, .format = rocsparse_format_bsr});
    add_routine({.name = "csrgemm_reuse",
                 .run = run_case<spgemm_reuse_problem, reused_product>,
                 .cases = {{"spgemm_numeric", ""}}});
    add_routine({.name = "spgemm",
                 .run = run_case<spgemm_problem, generic_product>,
                 .formats = {rocsparse_format_csr, rocsparse_format_bsr},
                 .cases = {{"spgemm", ""},
                           {"spgemm_ap", "--galerkin AP"},
                           {"spgemm_rap", "--galerkin RAP"}}});
    add_routine({.name = "csrgeam",
                 .run = run_case<spgeam_problem, sum>,
                 .cases = {both_terms},
                 .in_suite = {both_terms}});
    add_routine({.name = "bsrgeam",
                 .run = run_case<spgeam_problem, sum>,
                 .format = rocsparse_format_bsr,
                 .in_suite = {{"", both_terms.flags}}});
};
} // namespace
} // namespace bench
