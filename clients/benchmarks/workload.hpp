// The matrices of a run.
#pragma once

#include "benchmarks/options.hpp"
#include "common/matrix.hpp"

#include <map>
#include <memory>
#include <typeindex>

namespace bench
{
// Random n x n matrices: `count` of them, or as many as fit in `fills_bytes` if that is set.
struct dense_batch
{
    int32_t n = 0;
    rocsparse_operation operation = rocsparse_operation_none;
    int32_t count = 1;
    int64_t fills_bytes = 0;
};

struct matrix_source
{
    enum class origin
    {
        file,
        generator,
        grid,
        random,
        dense
    };

    origin from;
    std::string name;
    std::string path;
    dense_batch batch{};
    std::string label_suffix{}; // sets its cases apart in the summary
    std::string family{};       // of a generated matrix
    std::string suite{};
};

// Throws input_error for a name or a file that is sure to fail, before any time is spent.
std::vector<matrix_source> matrix_sources(const options& chosen);

// One matrix and what is derived from it, each made on first use and kept for all its cases.
class workload
{
public:
    workload(matrix_source source, const options& chosen)
        : source_(std::move(source)), options_(chosen)
    {
    }

    // The file's path if there is one, for messages.
    [[nodiscard]] std::string label() const;

    template <typename T>
    const clients::csr_matrix<T>& matrix()
    {
        return cached([this] { return load<T>(); });
    }

    [[nodiscard]] const dense_batch& dense() const { return source_.batch; }

    // For routines without values.
    const clients::csr_pattern<>& pattern();

    // The result of make(), which runs once for each type of result, and again if the key changes.
    template <typename Make, typename Made = std::invoke_result_t<Make>>
    const Made& cached(const Make& make, int64_t key = 0)
    {
        slot& kept = cache_[typeid(Made)];
        if(kept.key != key)
            kept = {key, nullptr};
        if(!kept.made)
            kept.made = std::make_shared<Made>(make());
        return *static_cast<const Made*>(kept.made.get());
    }

    void require_square(const clients::csr_pattern<>& pattern, const std::string& user) const;

private:
    struct slot
    {
        int64_t key = 0;
        std::shared_ptr<void> made;
    };

    template <typename T>
    [[nodiscard]] clients::csr_matrix<T> load() const;
    [[nodiscard]] clients::csr_pattern<> load_pattern() const;

    matrix_source source_;
    const options& options_;
    std::map<std::type_index, slot> cache_;
};
} // namespace bench
