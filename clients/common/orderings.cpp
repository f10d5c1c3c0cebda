#include "common/orderings.hpp"

#include "common/pattern_builders.hpp"

namespace clients
{
namespace
{
std::span<const int32_t> neighbours(const csr_pattern<>& graph, int32_t row)
{
    return std::span(graph.col_ind).subspan(graph.row_ptr[row], graph.row_length(row));
}

struct box
{
    std::array<int32_t, 3> begin;
    std::array<int32_t, 3> end;
};

void append_points(const box& part, const box& grid, ordering& sequence)
{
    for(int32_t z = part.begin[2]; z < part.end[2]; ++z)
        for(int32_t y = part.begin[1]; y < part.end[1]; ++y)
            for(int32_t x = part.begin[0]; x < part.end[0]; ++x)
                sequence.push_back((z * grid.end[1] + y) * grid.end[0] + x);
}

void dissect(const box& part, const box& grid, ordering& sequence)
{
    const auto side = [&](int axis) { return part.end[axis] - part.begin[axis]; };
    const int axis = std::max({0, 1, 2}, [&](int a, int b) { return side(a) < side(b); });
    box separator = part;
    if(side(axis) >= 3)
    {
        box before = part;
        box after = part;
        before.end[axis] = separator.begin[axis] = part.begin[axis] + side(axis) / 2;
        after.begin[axis] = separator.end[axis] = before.end[axis] + 1;
        dissect(before, grid, sequence);
        dissect(after, grid, sequence);
    }
    append_points(separator, grid, sequence);
}

void unite(host_vector<int32_t>& set, std::span<const int32_t> more)
{
    host_vector<int32_t> both(set.size() + more.size());
    both.erase(std::set_union(set.begin(), set.end(), more.begin(), more.end(), both.begin()),
               both.end());
    set = std::move(both);
}
} // namespace

ordering random_ordering(const csr_pattern<>& graph)
{
    ordering sequence(graph.rows);
    std::iota(sequence.begin(), sequence.end(), 0);
    random_stream random(1);
    for(int32_t last = graph.rows - 1; last > 0; --last)
        std::swap(sequence[last], sequence[random.below(last + 1)]);
    return sequence;
}

ordering colour_ordering(const csr_pattern<>& graph)
{
    host_vector<int32_t> colours(graph.rows);
    host_vector<int32_t> taken_near(graph.rows, -1); // the latest row to see each colour
    host_vector<int32_t> next(graph.rows, 0);
    for(int32_t row = 0; row < graph.rows; ++row)
    {
        for(const int32_t other : neighbours(graph, row))
            if(other < row)
                taken_near[colours[other]] = row;
        int32_t colour = 0;
        while(taken_near[colour] == row)
            ++colour;
        colours[row] = colour;
        ++next[colour];
    }
    std::exclusive_scan(next.begin(), next.end(), next.begin(), 0);
    ordering sequence(graph.rows);
    for(int32_t row = 0; row < graph.rows; ++row)
        sequence[next[colours[row]]++] = row;
    return sequence;
}

ordering reverse_breadth_first_ordering(const csr_pattern<>& graph)
{
    ordering queue;
    queue.reserve(graph.rows);
    std::vector<bool> reached(graph.rows);
    const auto reach = [&](int32_t row)
    {
        if(!reached[row])
            queue.push_back(row);
        reached[row] = true;
    };
    size_t head = 0;
    for(int32_t root = 0; root < graph.rows; ++root)
        for(reach(root); head < queue.size(); ++head)
            for(const int32_t other : neighbours(graph, queue[head]))
                reach(other);
    std::reverse(queue.begin(), queue.end());
    return queue;
}

ordering nested_dissection(int32_t nx, int32_t ny, int32_t nz)
{
    const box grid{{0, 0, 0}, {nx, ny, nz}};
    ordering sequence;
    dissect(grid, grid, sequence);
    return sequence;
}

csr_pattern<> reordered(const csr_pattern<>& graph, const ordering& sequence)
{
    csr_pattern<> result{graph.rows, graph.cols, host_vector<int32_t>(graph.rows + 1, 0), {}};
    host_vector<int32_t> new_number(graph.rows);
    parallel_for(graph.rows,
                 [&](int32_t row)
                 {
                     new_number[sequence[row]] = row;
                     result.row_ptr[row + 1] = graph.row_length(sequence[row]);
                 });
    allocate_rows(result);
    parallel_for(graph.rows,
                 [&](int32_t row)
                 {
                     const auto old = neighbours(graph, sequence[row]);
                     const auto first = result.col_ind.begin() + result.row_ptr[row];
                     std::sort(first, std::transform(old.begin(), old.end(), first,
                                                     [&](int32_t col) { return new_number[col]; }));
                 });
    return result;
}

// A column of L hands its rows on to the column of the first of them.
csr_pattern<> filled(const csr_pattern<>& graph)
{
    std::vector<host_vector<int32_t>> below(graph.rows);
    for(int32_t col = 0; col < graph.rows; ++col)
    {
        const auto given = neighbours(graph, col);
        unite(below[col], {std::upper_bound(given.begin(), given.end(), col), given.end()});
        if(!below[col].empty())
            unite(below[below[col].front()], std::span(below[col]).subspan(1));
    }
    return from_edges(graph.rows,
                      [&](int32_t col, auto emit)
                      {
                          for(const int32_t row : below[col])
                              emit(row, col);
                      });
}
} // namespace clients
