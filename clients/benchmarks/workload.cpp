#include "benchmarks/workload.hpp"

#include "benchmarks/routine.hpp"
#include "common/error.hpp"
#include "common/generators.hpp"
#include "common/matrix_market.hpp"

#include <unistd.h>

namespace bench
{
namespace
{
using origin = matrix_source::origin;

constexpr std::array large_suite{"poisson2d:2048",  "poisson3d:160", "stencil27:128",
                                 "elastic3d:64",    "rmat:21",       "uniform:2000000",
                                 "circuit:1000000", "band:100000"};
constexpr std::array meshes_suite{
    "cloud:128",         "rcm+cloud:128",          "shuffled+cloud:128", "coloured+cloud:128",
    "rcm+poisson3d:128", "coloured+poisson3d:128", "factor2d:512",       "factor3d:36"};
constexpr std::array products_suite{"poisson2d:2048", "poisson3d:160", "stencil27:96",
                                    "elastic3d:40",   "rmat:16",       "uniform:500000",
                                    "band:100000",    "cloud:100"};
constexpr std::array blocks_suite{"poisson2d:1024", "poisson3d:100", "stencil27:64", "cloud:80",
                                  "uniform:300000"};
constexpr std::array real_suite{"mdual",
                                "copter2",
                                "bcsstk29",
                                "Dubcova1",
                                "soc-brightkite",
                                "luxembourg_osm",
                                "ScaleMicrogrid_N1000",
                                "ani4_amd_chol"};

bool readable(const std::string& path)
{
    return access(path.c_str(), R_OK) == 0;
}

matrix_source file_source(const std::string& path)
{
    if(!readable(path))
        throw clients::file_error(path, "cannot open");
    std::string_view name = path;
    name.remove_prefix(name.rfind('/') + 1);
    for(const std::string_view suffix : {".gz", ".mtx"})
        if(name.ends_with(suffix))
            name.remove_suffix(suffix.size());
    return {origin::file, std::string(name), path};
}

matrix_source suite_file(const std::string& folder, const std::string& name)
{
    if(folder.empty())
        throw clients::input_error("--suite real needs --matrices-dir");
    const std::string plain = folder + "/" + name + ".mtx";
    if(!readable(plain) && !readable(plain + ".gz"))
        throw clients::input_error(clients::printable(folder) + " has no " + name + ".mtx or "
                                   + name + ".mtx.gz, which --suite real needs");
    return file_source(readable(plain) ? plain : plain + ".gz");
}

matrix_source generated_source(const std::string& name)
{
    return {origin::generator, name, {}, {}, {}, std::string(clients::family_of(name))};
}

matrix_source dense_source(const dense_batch& batch, const char* label_suffix = "")
{
    const std::string name = "n=" + std::to_string(batch.n) + " " + spelling(batch.operation);
    return {origin::dense, name, {}, batch, label_suffix};
}

std::vector<matrix_source> dense_sources(const options& chosen)
{
    if(chosen.suite.empty())
        return {dense_source({chosen.m, chosen.transpose_a, chosen.batch_count})};

    constexpr std::array operations{rocsparse_operation_none, rocsparse_operation_transpose};
    std::vector<matrix_source> sources;
    for(const int32_t n : {8, 32, 128, 512, 2048})
        for(const rocsparse_operation operation : operations)
            sources.push_back(
                dense_source({.n = n, .operation = operation, .fills_bytes = 1 << 30}));
    for(const rocsparse_operation operation : operations)
        sources.push_back(dense_source({16384, operation}, " single"));
    return sources;
}

// Refuses a routine of the other kind than the run's matrices.
bool is_dense_run(const options& chosen)
{
    const bool dense = chosen.suite == "dense"
                       || (!chosen.names_matrices() && chosen.cases.empty()
                           && routines().at(chosen.functions.front()).dense);
    for(const std::string& name : chosen.functions)
        if(routines().at(name).dense != dense)
            throw clients::input_error(name + " does not take the " + (dense ? "dense" : "sparse")
                                       + " matrices of this run");
    if(dense && !chosen.cases.empty())
        throw clients::input_error("the named cases do not take dense matrices");
    return dense;
}
} // namespace

std::vector<matrix_source> matrix_sources(const options& chosen)
{
    if(is_dense_run(chosen))
        return dense_sources(chosen);

    std::vector<matrix_source> sources;
    const auto add = [&](const auto& names, auto source_named)
    { std::transform(names.begin(), names.end(), std::back_inserter(sources), source_named); };
    add(chosen.files, file_source);
    add(chosen.generated, generated_source);
    for(const std::string& suite : chosen.suites)
    {
        const size_t first = sources.size();
        if(suite == "large")
            add(large_suite, generated_source);
        if(suite == "meshes")
            add(meshes_suite, generated_source);
        if(suite == "products")
            add(products_suite, generated_source);
        if(suite == "blocks")
            add(blocks_suite, generated_source);
        if(suite == "real")
            add(real_suite,
                [&](const char* name) { return suite_file(chosen.matrices_dir, name); });
        for(size_t at = first; at < sources.size(); ++at)
            sources[at].suite = suite;
    }
    if(chosen.grid)
    {
        const auto [x, y, z] = *chosen.grid;
        const std::string depth = z > 1 ? "x" + std::to_string(z) : "";
        sources.push_back(
            {origin::grid, "laplacian:" + std::to_string(x) + "x" + std::to_string(y) + depth, {}});
    }
    if(sources.empty())
        sources.push_back({origin::random, "random", {}});
    return sources;
}

std::string workload::label() const
{
    return clients::printable(source_.path.empty() ? source_.name : source_.path);
}

void workload::require_square(const clients::csr_pattern<>& pattern, const std::string& user) const
{
    if(pattern.rows != pattern.cols)
        throw clients::input_error(
            label() + ": " + user + " needs a square matrix, but this one is "
            + std::to_string(pattern.rows) + " x " + std::to_string(pattern.cols));
}

clients::csr_pattern<> workload::load_pattern() const
{
    if(source_.from == origin::generator)
        return clients::generate_pattern(source_.name);

    const int32_t cols = options_.n.value_or(options_.m);
    const int64_t usual_nnz = int64_t{options_.m} * std::min(cols, 8);
    clients::csr_pattern<> pattern =
        source_.from == origin::file
            ? clients::read_pattern(source_.path)
            : clients::random_pattern(options_.m, cols, options_.nnz ? *options_.nnz : usual_nnz,
                                      1);
    if(!options_.dominant)
        return pattern;
    require_square(pattern, "--dominant");
    return clients::symmetrized(pattern);
}

template <typename T>
clients::csr_matrix<T> workload::load() const
{
    if(source_.from == origin::file && !options_.dominant)
        return clients::read_csr<T>(source_.path);
    if(!options_.grid)
        return clients::with_dominant_values<T>(load_pattern());
    clients::csr_matrix<T> matrix = std::apply(clients::laplacian<T>, *options_.grid);
    if(options_.dominant)
        return clients::with_dominant_values<T>(clients::without_values(std::move(matrix)));
    return matrix;
}

// A file may be complex. Any other matrix is made once for the routines with and without values.
const clients::csr_pattern<>& workload::pattern()
{
    if(source_.from == origin::file && !options_.dominant)
        return cached([this] { return load_pattern(); });
    return matrix<double>();
}

#define INSTANTIATE(T) template clients::csr_matrix<T> workload::load<T>() const;
CLIENTS_FOR_EACH_PRECISION(INSTANTIATE)
} // namespace bench
