// One matrix and what is derived from it, each made on first use and kept for all its cases.
#pragma once

#include "benchmarks/core/device_matrix.hpp"
#include "benchmarks/core/flag.hpp"
#include "common/matrix_file.hpp"

namespace bench
{
struct matrix_source
{
    enum class origin
    {
        file,
        generator,
        grid,
        random,
        flags // a member of a suite for routines that take sizes
    };

    origin from;
    std::string name;
    std::string suite{};

    std::string path{};
    clients::file_matrix (*read)(const std::string&, clients::value_limits) = nullptr;
    std::string family{}; // of a generated matrix
    std::array<int32_t, 3> grid{};
    std::string flags{};
    std::string label_suffix{}; // sets its cases apart in the summary
};

class workload
{
public:
    workload(matrix_source origin, const settings& chosen, clients::value_limits of_all_cases)
        : source(std::move(origin)), limits(of_all_cases), chosen_(chosen)
    {
    }

    // The file's path if there is one, for messages.
    [[nodiscard]] std::string label() const;

    // An untyped routine gets the values as they were read or made.
    const host_matrix& matrix(value_type type);

    // The arguments of these four must be matrices of this workload.
    const host_matrix& triangle(const host_matrix& whole, rocsparse_fill_mode fill);
    const host_matrix& applied(const host_matrix& stored, rocsparse_operation operation);
    const host_matrix& mirrored(const host_matrix& triangle, rocsparse_fill_mode fill,
                                bool hermitian);
    // Of the forms besides plain CSR, only the latest is kept.
    std::shared_ptr<const device_matrix> uploaded(const host_matrix& host, storage how);

    // The longest chain of rows that wait for each other.
    int32_t levels(rocsparse_fill_mode fill);

    // Throws input_error.
    void require_square(const std::string& user);

    const matrix_source source;
    const clients::value_limits limits;

private:
    // What a derived matrix was made from, and how.
    using derivation = std::pair<const host_matrix*, std::string>;

    const host_matrix& original();
    host_matrix load();
    void require_square(const clients::csr_pattern<>& pattern, const std::string& user) const;

    template <typename Make>
    const host_matrix& derived(const derivation& key, const Make& make);

    const settings& chosen_;
    bool has_own_values_ = false;
    std::map<derivation, host_matrix> on_host_;
    std::map<derivation, std::shared_ptr<const device_matrix>> on_device_;
    std::array<std::optional<int32_t>, 2> levels_;
};
} // namespace bench
