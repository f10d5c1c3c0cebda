#include "benchmarks/driver/sources.hpp"

#include "benchmarks/core/routine.hpp"
#include "common/generators.hpp"

#include <unistd.h>

namespace bench
{
const flag<std::string> flags::suite(
    {"--suite", "Matrix", "Sets of matrices, with --dominant -v 1 and each routine's usual cases",
     nullptr, arity::list});

namespace
{
using clients::input_error;
using origin = matrix_source::origin;

constexpr flag_spec files(const char* names, const char* help)
{
    return {names, "Matrix", help, nullptr, arity::words};
}

constexpr flag_spec axis(const char* names, int32_t lowest)
{
    return {.names = names,
            .group = "Matrix",
            .help = "Grid points of a Laplacian",
            .usual = "1",
            .lowest = lowest};
}

const flag<std::string> mtx(files("--mtx", "Matrix Market files, plain or gzip"));
const flag<std::string> rocalution(files("--rocalution", "Binary CSR files"));
const flag<std::string> smtx(files("--smtx", "Offsets and columns as text"));
const flag<std::string> any_file(files("--file", "Files that end in .mtx, .csr or .smtx"));
const flag<std::string> folder({"--matrices-dir", "Matrix",
                                "Where relative file names are looked up"});
const flag<std::string> generate({"--generate", "Matrix", "Generated matrices, as family:size",
                                  nullptr, arity::list});
const flag<int32_t> dim_x(axis("--dimx", 1));
const flag<int32_t> dim_y(axis("--dimy", 1));
const flag<int32_t> dim_z(axis("--dimz", 0));

struct file_format
{
    const flag<std::string>& named_by;
    std::string_view extension;
    decltype(matrix_source::read) read;
};

const std::array file_formats{file_format{mtx, ".mtx", clients::read_matrix_market},
                              file_format{rocalution, ".csr", clients::read_rocalution},
                              file_format{smtx, ".smtx", clients::read_smtx}};

bool readable(const std::string& path)
{
    return access(path.c_str(), R_OK) == 0;
}

std::string_view without(std::string_view name, std::string_view suffix)
{
    return name.ends_with(suffix) ? name.substr(0, name.size() - suffix.size()) : name;
}

std::string located(const settings& chosen, const std::string& name)
{
    return name.starts_with('/') || !chosen.has(folder) ? name : chosen[folder] + "/" + name;
}

matrix_source file_source(const std::string& path, const file_format& format)
{
    if(!readable(path))
        throw clients::file_error(path, "cannot open");
    const std::string_view name = std::string_view(path).substr(path.rfind('/') + 1);
    return {.from = origin::file,
            .name = std::string(without(without(name, ".gz"), format.extension)),
            .path = path,
            .read = format.read};
}

const file_format& format_by_extension(const std::string& path)
{
    for(const file_format& format : file_formats)
        if(without(path, ".gz").ends_with(format.extension))
            return format;
    for(const char* archive : {".tar", ".tgz", ".zip"})
        if(without(path, ".gz").ends_with(archive))
            throw input_error(
                clients::printable(path)
                + ": the file is an archive; unpack it, and give the matrix's own file");
    throw input_error(clients::printable(path)
                      + ": --file knows .mtx, .csr and .smtx; name the format with --mtx, "
                        "--rocalution or --smtx");
}

// Files of one name go by their paths, and one file that is given twice by its place in the list.
void tell_apart(std::vector<matrix_source>& sources)
{
    const auto rename_twins = [&](const auto& new_name)
    {
        std::map<std::string, int> uses;
        for(const matrix_source& source : sources)
            ++uses[source.name];
        for(size_t at = 0; at < sources.size(); ++at)
            if(uses[sources[at].name] > 1)
                sources[at].name = new_name(at);
    };
    rename_twins([&](size_t at) { return sources[at].path; });
    rename_twins([&](size_t at) { return sources[at].name + " #" + std::to_string(at + 1); });
}

std::vector<matrix_source> file_sources(const settings& chosen)
{
    std::vector<matrix_source> sources;
    for(const file_format& format : file_formats)
        for(const std::string& name : chosen.read_all(format.named_by))
            sources.push_back(file_source(located(chosen, name), format));
    for(const std::string& name : chosen.read_all(any_file))
        sources.push_back(file_source(located(chosen, name), format_by_extension(name)));
    tell_apart(sources);
    return sources;
}

matrix_source generated_source(const std::string& name)
{
    return {
        .from = origin::generator, .name = name, .family = std::string(clients::family_of(name))};
}

matrix_source suite_file(const settings& chosen, const std::string& suite, const std::string& name)
{
    if(!chosen.has(folder))
        throw input_error("--suite " + suite + " needs --matrices-dir");
    const std::string plain = located(chosen, name + ".mtx");
    if(!readable(plain) && !readable(plain + ".gz"))
        throw input_error(clients::printable(chosen[folder]) + " has no " + name + ".mtx or " + name
                          + ".mtx.gz, which --suite " + suite + " needs");
    return file_source(readable(plain) ? plain : plain + ".gz", file_formats.front());
}

void add_members(const settings& chosen, const std::string& name,
                 std::vector<matrix_source>& sources)
{
    const auto found = known().suites.find(name);
    if(found == known().suites.end())
        throw input_error("--suite: there is no suite " + clients::excerpt(name) + "; see --help");
    for(matrix_source member : found->second.members)
    {
        if(member.from == origin::file)
            member = suite_file(chosen, name, member.name);
        else if(member.from == origin::generator)
            member = generated_source(member.name);
        sources.emplace_back(std::move(member)).suite = name;
    }
}

matrix_source grid_source(const settings& chosen)
{
    const std::array grid{chosen[dim_x], chosen[dim_y], std::max(chosen[dim_z], 1)};
    const std::string depth = grid[2] > 1 ? "x" + std::to_string(grid[2]) : "";
    return {.from = origin::grid,
            .name = "laplacian:" + std::to_string(grid[0]) + "x" + std::to_string(grid[1]) + depth,
            .grid = grid};
}

void add_suite_of(origin from, const char* name, std::string_view members)
{
    suite added{name, {}};
    for(const std::string& member : split(members, ' '))
        added.members.push_back({from, member});
    add_suite(added);
}

const registration added = []
{
    add_suite_of(origin::generator, "large",
                 "poisson2d:2048 poisson3d:160 stencil27:128 elastic3d:64 rmat:21 uniform:2000000 "
                 "circuit:1000000 band:100000");
    add_suite_of(origin::generator, "meshes",
                 "cloud:128 rcm+cloud:128 shuffled+cloud:128 coloured+cloud:128 "
                 "rcm+poisson3d:128 coloured+poisson3d:128 factor2d:512 factor3d:36");
    add_suite_of(origin::generator, "products",
                 "poisson2d:2048 poisson3d:160 stencil27:96 elastic3d:40 rmat:16 uniform:500000 "
                 "band:100000 cloud:100");
    add_suite_of(origin::generator, "blocks",
                 "poisson2d:1024 poisson3d:100 stencil27:64 cloud:80 uniform:300000");
    add_suite_of(origin::file, "real",
                 "mdual copter2 bcsstk29 Dubcova1 soc-brightkite luxembourg_osm "
                 "ScaleMicrogrid_N1000 ani4_amd_chol");
};
} // namespace

std::vector<matrix_source> matrix_sources(const settings& chosen)
{
    const bool has_files =
        chosen.has(mtx) || chosen.has(rocalution) || chosen.has(smtx) || chosen.has(any_file);
    const bool has_grid = chosen.has(dim_x) || chosen.has(dim_y) || chosen.has(dim_z);
    if(int{has_files} + int{has_grid} + int{chosen.has(generate)} + int{chosen.has(flags::suite)}
       > 1)
        throw input_error("each of files, --generate, --suite and --dimx excludes the others");

    std::vector<matrix_source> sources = file_sources(chosen);
    for(const std::string& name : chosen.read_all(generate))
        sources.push_back(generated_source(name));
    for(const std::string& name : chosen.read_all(flags::suite))
        add_members(chosen, name, sources);
    if(has_grid)
        sources.push_back(grid_source(chosen));
    if(sources.empty())
        sources.push_back({origin::random, "random"});
    return sources;
}
} // namespace bench
