#include "common/generators.hpp"

#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/orderings.hpp"
#include "common/pattern_builders.hpp"

#include <array>
#include <charconv>
#include <set>
#include <utility>

namespace clients
{
namespace
{
constexpr uint64_t family_seed = 1;

// Refuses a matrix that is too large, given a bound on its entries.
void require_room(double rows, double entries)
{
    constexpr double bytes_per_entry = 2 * sizeof(int32_t) + sizeof(double);
    require_index("the generated matrix", std::max(rows, entries));
    require_memory("the generated matrix", (rows + entries) * bytes_per_entry);
}

// A grid in natural order, with `block` unknowns at each point. A star couples a point to its
// neighbours along the axes, a box to all that touch it.
struct stencil
{
    enum class shape
    {
        star,
        box
    };

    shape reach;
    int32_t nx;
    int32_t ny;
    int32_t nz;
    int32_t block = 1;

    template <typename Emit>
    void operator()(int32_t row, Emit emit) const
    {
        const int32_t point = row / block;
        const int32_t x = point % nx;
        const int32_t y = point / nx % ny;
        const int32_t z = point / nx / ny;
        for(int32_t k = std::max(z - 1, 0); k <= std::min(z + 1, nz - 1); ++k)
            for(int32_t j = std::max(y - 1, 0); j <= std::min(y + 1, ny - 1); ++j)
            {
                const int32_t steps = std::abs(k - z) + std::abs(j - y);
                const int32_t half_width = reach == shape::box ? 1 : 1 - steps;
                const int32_t line = (k * ny + j) * nx;
                const int32_t end = (line + std::min(x + half_width + 1, nx)) * block;
                for(int32_t col = (line + std::max(x - half_width, 0)) * block; col < end; ++col)
                    emit(col);
            }
    }

    [[nodiscard]] csr_pattern<> pattern() const
    {
        const double rows = 1.0 * nx * ny * nz * block;
        const int star_points = nz > 1 ? 7 : 5;
        require_room(rows, rows * block * (reach == shape::box ? 27 : star_points));
        return from_rows(static_cast<int32_t>(rows), static_cast<int32_t>(rows), *this);
    }
};

csr_pattern<> poisson2d(int32_t n)
{
    return stencil{stencil::shape::star, n, n, 1}.pattern();
}
csr_pattern<> poisson3d(int32_t n)
{
    return stencil{stencil::shape::star, n, n, n}.pattern();
}
csr_pattern<> stencil27(int32_t n)
{
    return stencil{stencil::shape::box, n, n, n}.pattern();
}
csr_pattern<> elastic3d(int32_t n)
{
    return stencil{stencil::shape::box, n, n, n, 3}.pattern();
}

// Descends `scale` times into a quadrant, with probabilities 0.57, 0.19, 0.19 and 0.05.
std::pair<int32_t, int32_t> rmat_edge(random_stream& random, int32_t scale)
{
    constexpr auto share = [](int percent) { return static_cast<uint16_t>(65536 * percent / 100); };
    int32_t row = 0;
    int32_t col = 0;
    uint64_t bits = 0;
    for(int32_t level = 0; level < scale; ++level)
    {
        bits = level % 4 == 0 ? random.bits() : bits >> 16;
        const auto draw = static_cast<uint16_t>(bits);
        const int quadrant =
            int{draw >= share(57)} + int{draw >= share(76)} + int{draw >= share(95)};
        row = 2 * row + (quadrant >> 1);
        col = 2 * col + (quadrant & 1);
    }
    return {row, col};
}

csr_pattern<> rmat(int32_t scale)
{
    constexpr int edges = 16;
    require_room(std::exp2(scale), std::exp2(scale) * (2 * edges + 1));
    return from_edges(1 << scale,
                      [scale](int32_t i, auto emit)
                      {
                          random_stream random(family_seed, i);
                          for(int edge = 0; edge < edges; ++edge)
                              std::apply(emit, rmat_edge(random, scale));
                      });
}

csr_pattern<> uniform(int32_t n)
{
    constexpr int edges = 8;
    require_room(n, n * (2.0 * edges + 1));
    return from_edges(n,
                      [n](int32_t row, auto emit)
                      {
                          random_stream random(family_seed, row);
                          for(int edge = 0; edge < edges; ++edge)
                              emit(row, random.below(n));
                      });
}

// Local wiring, and a few supply rails that half the nodes touch.
csr_pattern<> circuit(int32_t n)
{
    constexpr int wires = 2;
    constexpr int32_t window = 2000;
    constexpr int32_t rails = 8;
    require_room(n, n * (2.0 * (wires + 1) + 1));
    return from_edges(n,
                      [=](int32_t row, auto emit)
                      {
                          random_stream random(family_seed, row);
                          for(int wire = 0; wire < wires && row > 0; ++wire)
                              emit(row, row - 1 - random.below(std::min(row, int32_t{window})));
                          if(random.below(2) == 0)
                              emit(row, n - 1 - random.below(std::min(n, int32_t{rails})));
                      });
}

csr_pattern<> band(int32_t n)
{
    constexpr int32_t half_width = 16;
    require_room(n, n * (2.0 * half_width + 1));
    return from_rows(n, n,
                     [n](int32_t row, auto emit)
                     {
                         for(int32_t col = std::max(row - half_width, 0);
                             col <= std::min(row + half_width, n - 1); ++col)
                             emit(col);
                     });
}

// One random point in each unit cell. Points of touching cells are joined if they are close.
csr_pattern<> cloud(int32_t n)
{
    constexpr double reach = 1.5;
    constexpr double most_entries_a_row = 14; // on average
    require_room(1.0 * n * n * n, most_entries_a_row * n * n * n);
    const int32_t rows = n * n * n;
    std::vector<std::array<double, 3>> points(rows);
    parallel_for(rows,
                 [&](int32_t cell)
                 {
                     random_stream random(family_seed, cell);
                     const std::array corner{cell % n, cell / n % n, cell / n / n};
                     for(const int axis : {0, 1, 2})
                         points[cell][axis] = corner[axis] + random.fraction();
                 });
    const auto are_close = [&](int32_t one, int32_t other)
    {
        double square = 0;
        for(const int axis : {0, 1, 2})
            square += std::pow(points[one][axis] - points[other][axis], 2);
        return square < reach * reach;
    };
    const stencil touching{stencil::shape::box, n, n, n};
    return from_rows(rows, rows,
                     [&](int32_t row, auto emit)
                     {
                         touching(row,
                                  [&](int32_t col)
                                  {
                                      if(are_close(row, col))
                                          emit(col);
                                  });
                     });
}

// The bounds are those of nested dissection's fill, for both triangles.
csr_pattern<> factor2d(int32_t n)
{
    require_room(1.0 * n * n, 16.0 * n * n * std::log2(n + 1.0));
    return filled(reordered(poisson2d(n), nested_dissection(n, n, 1)));
}
csr_pattern<> factor3d(int32_t n)
{
    require_room(1.0 * n * n * n, 24 * std::pow(n, 4));
    return filled(reordered(poisson3d(n), nested_dissection(n, n, n)));
}

struct family
{
    std::string_view name;
    csr_pattern<> (*generate)(int32_t size);
};

constexpr std::array families{
    family{"poisson2d", poisson2d}, family{"poisson3d", poisson3d}, family{"stencil27", stencil27},
    family{"elastic3d", elastic3d}, family{"rmat", rmat},           family{"uniform", uniform},
    family{"circuit", circuit},     family{"band", band},           family{"cloud", cloud},
    family{"factor2d", factor2d},   family{"factor3d", factor3d}};

struct reordering
{
    std::string_view name;
    ordering (*find)(const csr_pattern<>& graph);
};

constexpr std::array reorderings{reordering{"shuffled+", random_ordering},
                                 reordering{"coloured+", colour_ordering},
                                 reordering{"rcm+", reverse_breadth_first_ordering}};

struct recipe
{
    const family* kind = nullptr;
    int32_t size = 0;
    std::vector<const reordering*> steps; // the one next to the family first
};

recipe parse_name(std::string_view name)
{
    recipe parsed;
    std::string_view rest = name;
    const auto leads = [&](const reordering& known) { return rest.starts_with(known.name); };
    while(std::any_of(reorderings.begin(), reorderings.end(), leads))
    {
        parsed.steps.insert(parsed.steps.begin(),
                            std::find_if(reorderings.begin(), reorderings.end(), leads));
        rest.remove_prefix(parsed.steps.front()->name.size());
    }

    const size_t colon = rest.find(':');
    parsed.kind =
        std::find_if(families.begin(), families.end(),
                     [&](const family& known) { return known.name == rest.substr(0, colon); });
    if(parsed.kind == families.end() || colon == std::string_view::npos)
        throw input_error(excerpt(name) + " is not family:size; the families are "
                          + generator_families());

    const char* const last = rest.data() + rest.size();
    if(std::from_chars(rest.data() + colon + 1, last, parsed.size).ptr != last || parsed.size < 1)
        throw input_error("the size in " + excerpt(name)
                          + " must be a whole number from 1 to 2147483647");
    return parsed;
}

template <typename Table>
std::string names_in(const Table& table)
{
    std::string names;
    for(const auto& known : table)
        names.append(names.empty() ? "" : ", ").append(known.name);
    return names;
}
} // namespace

std::string_view family_of(std::string_view name)
{
    return parse_name(name).kind->name;
}

csr_pattern<> generate_pattern(std::string_view name)
{
    const recipe parsed = parse_name(name);
    csr_pattern<> pattern = parsed.kind->generate(parsed.size);
    for(const reordering* step : parsed.steps)
        pattern = reordered(pattern, step->find(pattern));
    return pattern;
}

std::string generator_families()
{
    return names_in(families) + ", each also after " + names_in(reorderings);
}

csr_pattern<> random_pattern(int32_t rows, int32_t cols, int64_t nnz, uint64_t seed)
{
    if(rows < 0 || cols < 0 || nnz < 0 || nnz > int64_t{rows} * cols)
        throw input_error("a " + std::to_string(rows) + " x " + std::to_string(cols)
                          + " matrix cannot have " + std::to_string(nnz) + " entries");
    require_room(rows, static_cast<double>(nnz));
    return from_rows(
        rows, cols,
        [=](int32_t row, auto emit)
        {
            const auto length = static_cast<int32_t>(nnz / rows + int{row < nnz % rows});
            const int32_t diagonal = int{length > 0 && row < cols};

            // Floyd's sampling among the other columns: one draw each, however full the row is.
            random_stream random(seed, row);
            const auto column = [&](int32_t draw) { return draw < row ? draw : draw + diagonal; };
            std::set<int32_t> chosen;
            for(int32_t last = cols - length; last < cols - diagonal; ++last)
                if(!chosen.insert(column(random.below(last + 1))).second)
                    chosen.insert(column(last));
            if(diagonal != 0)
                chosen.insert(row);
            std::for_each(chosen.begin(), chosen.end(), emit);
        });
}

csr_pattern<> symmetrized(const csr_pattern<>& pattern)
{
    if(pattern.rows != pattern.cols)
        throw input_error("only a square matrix can be made symmetric");
    require_room(pattern.rows, 2.0 * pattern.nnz() + pattern.rows);
    return from_edges(pattern.rows,
                      [&](int32_t row, auto emit)
                      {
                          for(int32_t at = pattern.row_ptr[row]; at < pattern.row_ptr[row + 1];
                              ++at)
                              emit(row, pattern.col_ind[at]);
                      });
}

template <typename T>
csr_matrix<T> laplacian(int32_t nx, int32_t ny, int32_t nz)
{
    if(std::min({nx, ny, nz}) < 1)
        throw input_error("a grid needs at least one point in each direction");
    const double centre = nz > 1 ? 6 : 4;
    return with_values<T>(stencil{stencil::shape::star, nx, ny, nz}.pattern(),
                          [centre](int32_t row, int32_t col, int32_t)
                          { return make_scalar<T>(row == col ? centre : -1); });
}

#define INSTANTIATE(T) template csr_matrix<T> laplacian(int32_t, int32_t, int32_t);
CLIENTS_FOR_EACH_PRECISION(INSTANTIATE)
} // namespace clients
