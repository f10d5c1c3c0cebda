#include "benchmarks/core/workload.hpp"

#include "benchmarks/core/flags.hpp"
#include "common/generators.hpp"
#include "reference/triangular.hpp"

namespace bench
{
using origin = matrix_source::origin;
using std::to_string;

std::string workload::label() const
{
    return clients::printable(source.path.empty() ? source.name : source.path);
}

void workload::require_square(const clients::csr_pattern<>& pattern, const std::string& user) const
{
    if(pattern.rows != pattern.cols)
        throw clients::input_error(label() + ": " + user
                                   + " needs a square matrix, but this one is "
                                   + to_string(pattern.rows) + " x " + to_string(pattern.cols));
}

void workload::require_square(const std::string& user)
{
    require_square(original().pattern(), user);
}

// A file is read once, as it may be a pipe.
host_matrix workload::load()
{
    const value_type real('d');
    const bool dominant = chosen_[flags::dominant];
    has_own_values_ = !dominant && (source.from == origin::file || source.from == origin::grid);
    const auto finished = [&](auto matrix)
    {
        if(!dominant)
            return host_matrix(std::move(matrix));
        require_square(matrix, "--dominant");
        return with_dominant_values(clients::symmetrized(matrix), real);
    };
    if(source.from == origin::generator)
        return with_dominant_values(clients::generate_pattern(source.name), real);
    if(source.from == origin::file)
        return std::visit(finished,
                          source.read(source.path, dominant ? clients::value_limits{} : limits));
    if(source.from == origin::grid)
        return finished(clients::laplacian<double>(source.grid[0], source.grid[1], source.grid[2]));

    const int32_t rows = chosen_[flags::m];
    const int32_t cols = chosen_.value_or(flags::n, rows);
    const int64_t nnz =
        chosen_.has(flags::nnz) ? chosen_[flags::nnz] : int64_t{rows} * std::min(cols, 8);
    return finished(
        clients::with_dominant_values<double>(clients::random_pattern(rows, cols, nnz, 1)));
}

template <typename Make>
const host_matrix& workload::derived(const derivation& key, const Make& make)
{
    const auto found = on_host_.find(key);
    return (found != on_host_.end() ? found : on_host_.emplace(key, make()).first)->second;
}

const host_matrix& workload::original()
{
    return derived({}, [this] { return load(); });
}

const host_matrix& workload::matrix(value_type type)
{
    const host_matrix& from = original();
    if(type.letter == untyped || type.letter == from.type.letter)
        return from;
    return derived({&from, std::string(1, type.letter)},
                   [&]
                   {
                       return has_own_values_ || type.has_short_factors()
                                  ? converted(from, type)
                                  : with_dominant_values(from.pattern(), type);
                   });
}

const host_matrix& workload::triangle(const host_matrix& whole, rocsparse_fill_mode fill)
{
    return derived({&whole, "triangle " + to_string(fill)},
                   [&] { return triangle_of(whole, fill); });
}

const host_matrix& workload::applied(const host_matrix& stored, rocsparse_operation operation)
{
    if(operation == rocsparse_operation_none)
        return stored;
    return derived({&stored, "operation " + to_string(operation)},
                   [&] { return bench::applied(stored, operation); });
}

const host_matrix& workload::mirrored(const host_matrix& triangle, rocsparse_fill_mode fill,
                                      bool hermitian)
{
    return derived({&triangle, hermitian ? "hermitian" : "symmetric"},
                   [&] { return bench::mirrored(triangle, fill, hermitian); });
}

std::shared_ptr<const device_matrix> workload::uploaded(const host_matrix& host, storage how)
{
    std::string form;
    for(const int part :
        std::initializer_list<int>{how.format, static_cast<int>(how.width), how.base, how.members,
                                   how.managed, how.short_precision})
        form += to_string(part) + " ";
    const derivation key{&host, form};
    if(const auto found = on_device_.find(key); found != on_device_.end())
        return found->second;
    if(!how.is_plain_csr())
        std::erase_if(on_device_,
                      [](const auto& kept) { return !kept.second->stored_as.is_plain_csr(); });
    return on_device_.emplace(key, std::make_shared<device_matrix>(host, how)).first->second;
}

int32_t workload::levels(rocsparse_fill_mode fill)
{
    std::optional<int32_t>& count = levels_.at(fill);
    if(!count)
        count = clients::reference::level_count(original().pattern(), fill);
    return *count;
}
} // namespace bench
