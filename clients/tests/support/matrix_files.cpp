#include "tests/support/matrix_files.hpp"

#include "common/error.hpp"
#include "common/matrix_market.hpp"
#include "tests/support/patterns.hpp"

#include <algorithm>
#include <cctype>
#include <filesystem>

namespace tests
{
namespace
{
std::vector<std::string>& paths()
{
    static std::vector<std::string> all;
    return all;
}
} // namespace

void add_matrix_files(const std::string& folder)
{
    const size_t before = paths().size();
    std::error_code error;
    for(const auto& entry : std::filesystem::directory_iterator(folder, error))
        if(const std::string path = entry.path();
           path.ends_with(".mtx") || path.ends_with(".mtx.gz"))
            paths().push_back(path);
    if(paths().size() == before)
        throw clients::input_error(clients::printable(folder) + ": "
                                   + (error ? error.message() : "no .mtx or .mtx.gz file"));
    std::sort(paths().begin(), paths().end());
}

const std::vector<std::string>& matrix_files()
{
    return paths();
}

std::string matrix_file_name(const testing::TestParamInfo<std::string>& file)
{
    std::string name = std::filesystem::path(file.param).filename();
    name.erase(name.rfind(".mtx"));
    std::replace_if(
        name.begin(), name.end(), [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
    // The number keeps a.mtx apart from a.mtx.gz.
    return name + "_" + std::to_string(file.index);
}

csr_pattern<> solvable_pattern(const std::string& path)
{
    const csr_pattern<> file = read_pattern(path);
    row_lists rows(std::max(file.rows, file.cols));
    for(int32_t row = 0; row < std::ssize(rows); ++row)
    {
        auto& cols = rows[row];
        if(row < file.rows)
            cols.assign(file.col_ind.begin() + file.row_ptr[row],
                        file.col_ind.begin() + file.row_ptr[row + 1]);
        if(const auto place = std::lower_bound(cols.begin(), cols.end(), row);
           place == cols.end() || *place != row)
            cols.insert(place, row);
    }
    return pattern_of(rows);
}
} // namespace tests
