#include "tests/support/sddmm_case.hpp"

#include "reference/sddmm.hpp"
#include "tests/support/batch_patterns.hpp"
#include "tests/support/expect.hpp"

#include <sstream>

namespace tests
{
namespace
{
std::string in_words(const sddmm_case& given)
{
    const csr_pattern<>& c = given.patterns.front();
    std::ostringstream text;
    text << "precision " << given.precision << ", k " << given.k << ", alpha " << given.alpha
         << ", beta " << given.beta << ", pointer mode " << given.mode << ", alg " << given.alg
         << "\nC: " << c.rows << " x " << c.cols << " with " << c.nnz() << " in "
         << format_name(given.format) << (given.scrambled ? ", scrambled" : "") << ", index width "
         << static_cast<int>(given.style.width) << ", base " << given.style.base << ", batch "
         << given.batch.count << " of " << given.patterns.size() << " patterns\nA: " << given.a
         << "\nB: " << given.b;
    return text.str();
}

// A batch of random matrices X such that op(X) has the given size. Padding and gaps hold NaN.
template <typename T>
class factor
{
public:
    factor(hipStream_t stream, int64_t rows, int64_t cols, const dense_form& form, uint64_t seed)
        : form_(form), shape_(stored_shape(rows, cols, form)),
          stride_(std::ssize(shape_.values) + form.batch.gap), host_(random_members(seed)),
          device_(stream, host_, form.place), descr_(describe_dense(device_.data(), shape_))
    {
        if(form.batch.count > 1)
            check(rocsparse_dnmat_set_strided_batch(descr_, form.batch.count, stride_));
    }

    [[nodiscard]] rocsparse_dnmat_descr descr() const { return descr_; }
    [[nodiscard]] bool unchanged() const { return same_bits(device_.to_host(), host_); }

    [[nodiscard]] reference::dense_operand<T> member(int32_t index) const
    {
        return {host_.data() + index % form_.batch.count * stride_, shape_.ld, form_.order,
                form_.operation};
    }

private:
    static dense_matrix<T> stored_shape(int64_t rows, int64_t cols, const dense_form& form)
    {
        if(form.operation != rocsparse_operation_none)
            std::swap(rows, cols);
        return {rows, cols, form.order, form.padding};
    }

    [[nodiscard]] host_vector<T> random_members(uint64_t seed) const
    {
        host_vector<T> all(stride_ * form_.batch.count, quiet_nan<T>());
        for(int32_t index = 0; index < form_.batch.count; ++index)
        {
            const dense_matrix<T> one =
                random_dense<T>(shape_.rows, shape_.cols, seed + index, form_.order, form_.padding);
            std::copy(one.values.begin(), one.values.end(), all.begin() + index * stride_);
        }
        return all;
    }

    dense_form form_;
    dense_matrix<T> shape_;
    int64_t stride_;
    host_vector<T> host_;
    guarded_array<T> device_;
    dnmat_descr descr_;
};

template <typename T>
class product
{
public:
    product(const context& device, const sddmm_case& given)
        : device_(device), given_(given),
          layouts_(make_layouts(given.patterns, given.format, given.scrambled)),
          pattern_(layouts_, given.style, given.batch),
          a_(device.stream, pattern_.rows, given.k, given.a, 100),
          b_(device.stream, given.k, pattern_.cols, given.b, 200),
          alpha_(device.stream, given.mode, make_scalar<T>(given.alpha.real(), given.alpha.imag())),
          beta_(device.stream, given.mode, make_scalar<T>(given.beta.real(), given.beta.imag())),
          before_(initial_values()), values_(device.stream, before_, given.place),
          c_(pattern_.describe(values_.data()))
    {
        check(rocsparse_set_pointer_mode(device.handle, given.mode));
    }

    void expect_right()
    {
        const host_vector<T> plain = compute(nullptr);
        expect_as_reference(plain);

        size_t bytes = 0;
        call(rocsparse_sddmm_buffer_size, &bytes);
        ASSERT_GT(bytes, 0);
        guarded_bytes buffer(device_.stream, bytes);
        buffer.fill(0xff);
        EXPECT_TRUE(same_bits(compute(buffer.data()), plain)) << "with a buffer";

        values_.upload(before_);
        call(rocsparse_sddmm_preprocess, buffer.data());
        EXPECT_TRUE(same_bits(values_.to_host(), before_)) << "preprocessing changed C";
        buffer.fill(0x5a);
        EXPECT_TRUE(same_bits(compute(buffer.data()), plain)) << "preprocessed, with a buffer";
        EXPECT_TRUE(same_bits(compute(nullptr), plain)) << "preprocessed, with no buffer";
        EXPECT_TRUE(a_.unchanged() && b_.unchanged());
    }

private:
    [[nodiscard]] const sparse_layout& layout(int32_t member) const
    {
        return layouts_[member % layouts_.size()];
    }

    // Padding and gaps are finite, so that any arithmetic on them shows.
    [[nodiscard]] host_vector<T> initial_values() const
    {
        host_vector<T> values = random_vector<T>(pattern_.stride * pattern_.batch_count, 300);
        const host_vector<T> nans(given_.patterns.front().nnz(), quiet_nan<T>());
        if(given_.beta == 0.0)
            for(int32_t member = 0; member < pattern_.batch_count; ++member)
                layout(member).store(nans.data(), values.data() + member * pattern_.stride);
        return values;
    }

    template <typename Function, typename Last>
    void call(Function function, Last last)
    {
        check(function(device_.handle, given_.a.operation, given_.b.operation, alpha_.data(),
                       a_.descr(), b_.descr(), beta_.data(), c_, datatype<T>, given_.alg, last));
    }

    host_vector<T> compute(void* buffer)
    {
        const auto enqueue = [&] { call(rocsparse_sddmm, buffer); };
        values_.upload(before_);
        if(given_.captured)
        {
            const captured_graph graph(device_.stream, enqueue);
            graph.replay();
            values_.upload(before_);
            graph.replay();
        }
        else
            enqueue();
        return values_.to_host();
    }

    void expect_as_reference(const host_vector<T>& after) const
    {
        host_vector<T> entries_undone = after;
        for(int32_t member = 0; member < pattern_.batch_count; ++member)
        {
            const csr_pattern<>& c = given_.patterns[member % layouts_.size()];
            const int64_t first = member * pattern_.stride;
            host_vector<T> old_entries(c.nnz());
            host_vector<T> new_entries(c.nnz());
            layout(member).load(before_.data() + first, old_entries.data());
            layout(member).load(after.data() + first, new_entries.data());
            layout(member).store(old_entries.data(), entries_undone.data() + first);

            const reference::sddmm<T> exact{a_.member(member), b_.member(member), given_.k,
                                            alpha_.get(), beta_.get()};
            const reference::verdict found = exact.judge(c, old_entries.data(), new_entries.data());
            EXPECT_TRUE(found.passed) << "member " << member << " is off by " << found.error;
        }
        EXPECT_TRUE(same_bits(entries_undone, before_)) << "a write to C's padding";
    }

    const context& device_;
    const sddmm_case& given_;
    std::vector<sparse_layout> layouts_;
    device_pattern pattern_;
    factor<T> a_;
    factor<T> b_;
    scalar<T> alpha_;
    scalar<T> beta_;
    host_vector<T> before_;
    guarded_array<T> values_;
    spmat_descr c_;
};
} // namespace

void expect_right_sddmm(const context& device, const sddmm_case& given)
{
    SCOPED_TRACE(in_words(given));
    switch(given.precision)
    {
    case 's':
        return product<float>(device, given).expect_right();
    case 'd':
        return product<double>(device, given).expect_right();
    case 'c':
        return product<rocsparse_float_complex>(device, given).expect_right();
    default:
        return product<rocsparse_double_complex>(device, given).expect_right();
    }
}
} // namespace tests
