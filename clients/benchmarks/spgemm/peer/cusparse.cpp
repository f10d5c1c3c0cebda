// cusparseSpGEMM, its form for reuse, and csrgeam2. No allocation is timed but in an analysis.
#include "benchmarks/peer/cusparse.hpp"

#include "benchmarks/spgemm/problem.hpp"

namespace bench::cusparse
{
namespace
{
using operand = sparse_problem::operand;
using product_plan = clients::owner<cusparseSpGEMMDescr_t, cusparseSpGEMM_destroyDescr>;
constexpr auto plain = CUSPARSE_OPERATION_NON_TRANSPOSE;

class sparse_peer : public peer<>
{
public:
    explicit sparse_peer(sparse_problem& operands) : peer(operands.run), p_(operands)
    {
        if(p_.has_blocks || p_.style_c.width != clients::index_width::i32_i32)
            throw not_offered("it is given only CSR with 32-bit indices");
        if(p_.nnz_c == 0)
            throw not_offered("the problem is empty");
        for(const auto* each : {&p_.a, &p_.b, &p_.d})
            if(*each && (*each)->style.base != p_.style_c.base)
                throw not_offered("the index bases differ");
    }

    void prepare() override { p_.poison_result(!has_analysis()); }

    [[nodiscard]] std::optional<size_t> scratch_bytes() const override
    {
        return std::accumulate(buffers_.begin(), buffers_.end(), size_t{0},
                               [](size_t sum, const kept_memory& one)
                               { return sum + one.bytes(); });
    }

protected:
    any_pointer reserve(size_t buffer, size_t bytes)
    {
        size_t available = 0;
        size_t total = 0;
        if(bytes > buffers_.at(buffer).bytes())
        {
            bench::check(hipMemGetInfo(&available, &total));
            if(bytes > available)
                throw not_offered("it lacks the memory for this case");
        }
        return buffers_.at(buffer).reserve(bytes);
    }

    // Calls stage(size, buffer) to learn the size, and then to run.
    template <typename Stage>
    void with_buffer(size_t buffer, Stage stage)
    {
        size_t bytes = 0;
        check_algorithm(stage(&bytes, any_pointer{}));
        check(stage(&bytes, reserve(buffer, bytes)));
    }

    sparse_problem& p_;
    std::array<kept_memory, 5> buffers_;
};

class product_peer : public sparse_peer
{
public:
    product_peer(sparse_problem& operands, int algorithm)
        : sparse_peer(operands), algorithm_(static_cast<cusparseSpGEMMAlg_t>(algorithm))
    {
        if(p_.d)
            throw not_offered("it adds no matrix");
    }

protected:
    void begin()
    {
        plan_ = make<product_plan>(cusparseSpGEMM_createDescr);
        c_ = describe(p_.rows, p_.cols, 0, p_.offsets_c.data(), {}, {});
    }

    void allocate_result()
    {
        int64_t size = 0;
        int64_t nnz = 0;
        check(cusparseSpMatGetSize(c_, &size, &size, &nnz));
        p_.allocate_result(nnz);
        check(cusparseCsrSetPointers(c_, p_.offsets_c.data(), p_.columns_c.data(),
                                     p_.values_c.data()));
    }

    template <typename Function, typename... Rest>
    cusparseStatus_t with_values(Function function, Rest... rest)
    {
        return function(handle_, plain, plain, p_.alpha.pointer(), a_, b_, p_.beta.pointer(), c_,
                        data_type(p_.run.type), algorithm_, plan_, rest...);
    }

    template <typename Function, typename... Rest>
    cusparseStatus_t with_patterns(Function function, Rest... rest)
    {
        return function(handle_, plain, plain, a_, b_, c_, algorithm_, plan_, rest...);
    }

    cusparseSpGEMMAlg_t algorithm_;

private:
    [[nodiscard]] sparse_descr describe(int64_t rows, int64_t cols, int64_t nnz,
                                        any_pointer offsets, any_pointer columns,
                                        any_pointer values) const
    {
        return make<sparse_descr>(cusparseCreateCsr, rows, cols, nnz, offsets, columns, values,
                                  CUSPARSE_INDEX_32I, CUSPARSE_INDEX_32I,
                                  index_base(p_.style_c.base), data_type(p_.run.type));
    }

    [[nodiscard]] sparse_descr describe(const operand& given) const
    {
        return describe(given.host->rows, given.host->cols, given.nnz(), given.offsets.data(),
                        given.columns.data(), given.device_values.data());
    }

    sparse_descr a_ = describe(*p_.a);
    sparse_descr b_ = describe(*p_.b);
    sparse_descr c_;
    product_plan plan_;
};

class product : public product_peer
{
public:
    using product_peer::product_peer;

    [[nodiscard]] std::string name() const override
    {
        return "cusparseSpGEMM ALG" + std::to_string(algorithm_ - CUSPARSE_SPGEMM_ALG1 + 1);
    }

    void call() override
    {
        begin();
        with_buffer(0, [&](auto... rest)
                    { return with_values(cusparseSpGEMM_workEstimation, rest...); });
        size_t bytes = 0;
        if(algorithm_ == CUSPARSE_SPGEMM_ALG1)
            check(with_values(cusparseSpGEMM_compute, &bytes, nullptr));
        else
            with_buffer(1,
                        [&](size_t* size, any_pointer buffer)
                        {
                            return with_values(cusparseSpGEMM_estimateMemory, chunk_fraction, size,
                                               buffer, buffer.address ? &bytes : nullptr);
                        });
        check(with_values(cusparseSpGEMM_compute, &bytes, reserve(2, bytes)));
        allocate_result();
        check(with_values(cusparseSpGEMM_copy));
    }

private:
    // The share of the intermediate products that ALG3 holds at a time.
    static constexpr float chunk_fraction = 0.2F;
};

class reused_product : public product_peer
{
public:
    using product_peer::product_peer;

    [[nodiscard]] std::string name() const override { return "cusparseSpGEMMreuse"; }
    [[nodiscard]] bool has_analysis() const override { return true; }
    void clear() override { buffers_ = {}; }

    void analyse() override
    {
        begin();
        with_buffer(0, [&](auto... rest)
                    { return with_patterns(cusparseSpGEMMreuse_workEstimation, rest...); });
        std::array<size_t, 4> bytes{};
        const auto count = [&]
        {
            check(with_patterns(cusparseSpGEMMreuse_nnz, &bytes[1], buffers_[1].data(), &bytes[2],
                                buffers_[2].data(), &bytes[3], buffers_[3].data()));
        };
        count();
        for(size_t buffer = 1; buffer < bytes.size(); ++buffer)
            reserve(buffer, bytes[buffer]);
        count();
        buffers_[0] = {};
        buffers_[1] = {};
        allocate_result();
        with_buffer(4,
                    [&](auto... rest) { return with_patterns(cusparseSpGEMMreuse_copy, rest...); });
        buffers_[2] = {};
    }

    // It may scale what C holds by beta, which the poison would survive.
    void prepare() override
    {
        bench::check(hipMemsetAsync(p_.values_c.data(), 0, p_.values_c.bytes(), p_.run.stream));
    }

    void call() override { check(with_values(cusparseSpGEMMreuse_compute)); }
};

class sum : public sparse_peer
{
public:
    sum(sparse_problem& operands, int /*algorithm*/) : sparse_peer(operands) {}

    [[nodiscard]] std::string name() const override { return "cusparseXcsrgeam2"; }

    void call() override
    {
        size_t bytes = 0;
        with_operands(PEER_TYPED(csrgeam2_bufferSizeExt), &bytes);
        const any_pointer buffer = reserve(0, bytes);
        int nnz = 0;
        check(cusparseXcsrgeam2Nnz(handle_, p_.rows, p_.cols, descr_, a_.nnz(), a_.offsets.data(),
                                   a_.columns.data(), descr_, b_.nnz(), b_.offsets.data(),
                                   b_.columns.data(), descr_, p_.offsets_c.data(), &nnz, buffer));
        p_.allocate_result(nnz);
        with_operands(PEER_TYPED(csrgeam2), buffer);
    }

private:
    template <typename Function, typename Last>
    void with_operands(Function function, Last last)
    {
        check(function(p_.run.type, handle_, p_.rows, p_.cols, p_.alpha.pointer(), descr_, a_.nnz(),
                       a_.device_values.data(), a_.offsets.data(), a_.columns.data(),
                       p_.beta.pointer(), descr_, b_.nnz(), b_.device_values.data(),
                       b_.offsets.data(), b_.columns.data(), descr_, p_.values_c.data(),
                       p_.offsets_c.data(), p_.columns_c.data(), last));
    }

    const operand& a_ = *p_.b;
    const operand& b_ = *p_.d;
    matrix_descr descr_ = general_matrix(p_.style_c.base);
};

const registration added = []
{
    add_peer<spgemm_problem, product>(
        {CUSPARSE_SPGEMM_ALG1, CUSPARSE_SPGEMM_ALG2, CUSPARSE_SPGEMM_ALG3});
    add_peer<spgemm_reuse_problem, reused_product>({CUSPARSE_SPGEMM_DEFAULT,
                                                    CUSPARSE_SPGEMM_CSR_ALG_DETERMINITIC,
                                                    CUSPARSE_SPGEMM_CSR_ALG_NONDETERMINITIC});
    add_peer<spgeam_problem, sum>();
};
} // namespace
} // namespace bench::cusparse
