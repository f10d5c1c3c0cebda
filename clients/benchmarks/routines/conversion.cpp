// The conversions. Every array starts out with the reference's contents, so a routine only has to
// say which of them it reads and which it writes.
#include "reference/conversion.hpp"
#include "benchmarks/exact_problem.hpp"
#include "benchmarks/routine.hpp"
#include "benchmarks/self_calling.hpp"
#include "benchmarks/sensible_ell.hpp"
#include "common/api/conversion.hpp"
#include "common/converted_matrix.hpp"

#include <list>

namespace bench
{
namespace
{
using namespace clients;

class conversion : public exact_problem
{
public:
    using exact_problem::exact_problem;

    void describe(result& outcome) const final
    {
        describe_matrix(*pattern_, bytes_, outcome);
        if(run.routine.find("sparse") == std::string::npos)
            return;
        outcome.options["format"] = spelling(run.format);
        outcome.options["order"] = spelling(run.order);
        outcome.options["indextype"] = spelling(run.chosen.index_width);
    }

    reference::verdict verify() final
    {
        reference::verdict all;
        for(const output& each : outputs_)
        {
            const host_vector<std::byte> actual = download(each.data, each.expected.size());
            all.include(judge(1, [&](int32_t) { return actual == each.expected; }));
        }
        return all;
    }

    void prepare() const
    {
        for(const output& each : outputs_)
            check(hipMemsetAsync(each.data, 0xff, each.expected.size(), run.stream));
    }

    std::function<rocsparse_status()> call;

protected:
    template <typename T>
    auto* reads(const device_array<T>& array)
    {
        bytes_ += array.bytes();
        if constexpr(std::is_same_v<T, std::byte>)
            return reinterpret_cast<rocsparse_int*>(array.data());
        else
            return array.data();
    }

    template <typename T>
    auto* writes(const device_array<T>& array)
    {
        if(array.size() > 0)
            outputs_.push_back({array.data(), download(array.data(), array.bytes())});
        return reads(array);
    }

    // The handle goes before these arguments.
    template <typename Function, typename... Arguments>
    void set_call(Function function, Arguments... arguments)
    {
        call = [=, handle = run.handle] { return function(handle, arguments...); };
    }

    const csr_pattern<>* pattern_ = nullptr;

private:
    struct output
    {
        void* data;
        host_vector<std::byte> expected;
    };

    static host_vector<std::byte> download(const void* data, size_t bytes)
    {
        host_vector<std::byte> host(bytes);
        check(hipMemcpy(host.data(), data, bytes, hipMemcpyDeviceToHost));
        return host;
    }

    std::vector<output> outputs_;
    size_t bytes_ = 0;
};

template <typename T>
class typed_conversion : public conversion
{
public:
    explicit typed_conversion(const context& setting)
        : conversion(setting), matrix_(given_matrix(run)), descr_(run.chosen.base)
    {
        pattern_ = &matrix_;
        if(run.routine.find("sparse") != std::string::npos)
            set_up_generic();
        else if(run.routine.find("dense") != std::string::npos || run.routine == "nnz")
            set_up_dense();
        else
            set_up_sparse();
    }

private:
    // A routine without values takes the pattern of any file, a complex one too.
    static csr_matrix<T> given_matrix(const context& setting)
    {
        if(!routines().at(setting.routine).by_precision.contains(untyped))
            return setting.matrices.matrix<T>();
        const csr_pattern<>& pattern = setting.matrices.pattern();
        return {pattern, host_vector<T>(pattern.nnz(), T{})};
    }

    const converted_matrix<T>& stored(rocsparse_format format,
                                      index_width width = index_width::i32_i32)
    {
        if(format == rocsparse_format_ell)
            require_sensible_ell(matrix_);
        return sparse_.emplace_back(matrix_, format, index_style{width, run.chosen.base});
    }

    // Also drops the explicit zeros of the sparse matrix, which the dense one cannot tell.
    void make_dense(rocsparse_order order)
    {
        const int64_t elements = int64_t{matrix_.rows} * matrix_.cols;
        if(elements > int64_t{1} << 30)
            throw skipped("the dense matrix would have " + std::to_string(elements) + " elements");
        matrix_ = reference::nonzeros_of(reference::to_dense(matrix_));
        const dense_matrix<T> host = reference::to_dense(matrix_, order);
        dense_ = device_array<T>(host.values);
        dense_descr_ = describe_dense(dense_.data(), host);
    }

    void set_up_sparse()
    {
        const auto& csr = stored(rocsparse_format_csr);
        const bool with_ell = run.routine.find("ell") != std::string::npos;
        const auto& other = stored(with_ell ? rocsparse_format_ell : rocsparse_format_coo);
        const int32_t m = matrix_.rows;
        const int32_t width = other.layout.ell_width;
        rocsparse_mat_descr descr = descr_;
        if(run.routine == "coo2csr")
            set_call(rocsparse_coo2csr, reads(other.pattern.row_ind), matrix_.nnz(), m,
                     writes(csr.pattern.offsets), run.chosen.base);
        else if(run.routine == "csr2coo")
            set_call(rocsparse_csr2coo, reads(csr.pattern.offsets), matrix_.nnz(), m,
                     writes(other.pattern.row_ind), run.chosen.base);
        else if(run.routine == "csr2ell")
            set_call(csr2ell<T>, m, descr, reads(csr.values), reads(csr.pattern.offsets),
                     reads(csr.pattern.col_ind), descr, width, writes(other.values),
                     writes(other.pattern.col_ind));
        else
            set_call(ell2csr<T>, m, matrix_.cols, descr, width, reads(other.values),
                     reads(other.pattern.col_ind), descr, writes(csr.values),
                     reads(csr.pattern.offsets), writes(csr.pattern.col_ind));
    }

    void set_up_dense()
    {
        make_dense(rocsparse_order_column);
        const bool by_column = run.routine.find("csc") != std::string::npos;
        const bool coordinates = run.routine.find("coo") != std::string::npos;
        const auto compressed = by_column ? rocsparse_format_csc : rocsparse_format_csr;
        const auto& sparse = stored(coordinates ? rocsparse_format_coo : compressed);
        const device_buffer& major = coordinates ? sparse.pattern.row_ind : sparse.pattern.offsets;
        const device_buffer& minor = by_column ? sparse.pattern.row_ind : sparse.pattern.col_ind;
        counts_ = device_array<int32_t>(
            reference::lengths_between(by_column ? sparse.layout.offsets : matrix_.row_ptr));
        const int32_t m = matrix_.rows;
        const int32_t n = matrix_.cols;
        rocsparse_mat_descr descr = descr_;
        if(run.routine == "nnz")
        {
            total_ = device_array<int32_t>(host_vector<int32_t>{matrix_.nnz()});
            set_call(count_on_device, m, n, descr, reads(dense_), writes(counts_), writes(total_));
        }
        else if(run.routine.starts_with("dense2"))
        {
            const auto to_compressed = by_column ? dense2csc<T> : dense2csr<T>;
            set_call(coordinates ? dense2coo<T> : to_compressed, m, n, descr, reads(dense_), m,
                     reads(counts_), writes(sparse.values), writes(major), writes(minor));
        }
        else if(coordinates)
            set_call(coo2dense<T>, m, n, matrix_.nnz(), descr, reads(sparse.values), reads(major),
                     reads(minor), writes(dense_), m);
        else
            set_call(by_column ? csc2dense<T> : csr2dense<T>, m, n, descr, reads(sparse.values),
                     reads(major), reads(minor), writes(dense_), m);
    }

    static rocsparse_status count_on_device(rocsparse_handle handle, int32_t m, int32_t n,
                                            rocsparse_mat_descr descr, const T* dense,
                                            int32_t* counts, int32_t* total)
    {
        check(rocsparse_set_pointer_mode(handle, rocsparse_pointer_mode_device));
        const auto status =
            nnz<T>(handle, rocsparse_direction_row, m, n, descr, dense, m, counts, total);
        check(rocsparse_set_pointer_mode(handle, rocsparse_pointer_mode_host));
        return status;
    }

    void set_up_generic()
    {
        make_dense(run.order);
        const auto& sparse = stored(run.format, run.chosen.index_width);
        const bool to_sparse = run.routine == "dense_to_sparse";
        const auto use = [this](bool written, const auto& array)
        { written ? this->writes(array) : this->reads(array); };
        for(const device_buffer* array :
            {&sparse.pattern.offsets, &sparse.pattern.row_ind, &sparse.pattern.col_ind})
            use(to_sparse, *array);
        use(to_sparse, sparse.values);
        use(!to_sparse, dense_);
        const auto with_buffer = [this](auto function, auto from, auto to, auto algorithm)
        {
            check(function(run.handle, from, to, algorithm, &buffer_size_, nullptr));
            buffer_ = device_buffer(buffer_size_);
            set_call(function, from, to, algorithm, &buffer_size_, buffer_.data());
        };
        if(to_sparse)
            with_buffer(rocsparse_dense_to_sparse, dense_descr_.get(), sparse.descr.get(),
                        rocsparse_dense_to_sparse_alg_default);
        else
            with_buffer(rocsparse_sparse_to_dense, sparse.descr.get(), dense_descr_.get(),
                        rocsparse_sparse_to_dense_alg_default);
    }

    csr_matrix<T> matrix_;
    mat_descr descr_;
    std::list<converted_matrix<T>> sparse_;
    device_array<T> dense_;
    dnmat_descr dense_descr_;
    device_array<int32_t> counts_;
    device_array<int32_t> total_;
    size_t buffer_size_ = 0;
    device_buffer buffer_;
};

template <typename T>
using converter = self_calling<typed_conversion<T>>;

bool add_conversions()
{
    for(const char* name : {"coo2csr", "csr2coo"})
        add_untyped_routine<converter<float>>({.name = name});
    for(const char* name : {"csr2ell", "ell2csr", "nnz", "dense2csr", "dense2csc", "dense2coo",
                            "csr2dense", "csc2dense", "coo2dense"})
        add_routine<converter>({.name = name});
    for(const char* name : {"dense_to_sparse", "sparse_to_dense"})
        add_routine<converter>({.name = name, .formats = {all_formats.begin(), all_formats.end()}});
    return true;
}

const bool added = add_conversions();
} // namespace
} // namespace bench
