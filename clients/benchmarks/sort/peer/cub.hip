// CUB's stable segmented sort, which is far faster than cuSPARSE's csrsort.
#include "benchmarks/sort/problem.hpp"

#include <cub/device/device_segmented_sort.cuh>
#include <cub/version.cuh>

namespace bench
{
namespace
{
// It does not work in place, so it sorts copies of its own into the problem's arrays.
class segmented_sort : public contender
{
public:
    segmented_sort(csrsort_problem& operands, int /*algorithm*/)
        : p_(operands), offsets_(upload_indices(p_.shuffled.row_ptr, rocsparse_index_base_zero)),
          keys_(p_.indices.original.bytes()), values_(keys_.bytes())
    {
        if(p_.matrix.nnz() == 0)
            throw not_offered("the problem is empty");
        sort();
        buffer_ = device_memory(bytes_);
    }

    [[nodiscard]] std::string name() const override { return "cub::DeviceSegmentedSort"; }

    [[nodiscard]] std::string version() const override
    {
        return std::to_string(CUB_MAJOR_VERSION) + "." + std::to_string(CUB_MINOR_VERSION) + "."
               + std::to_string(CUB_SUBMINOR_VERSION);
    }

    void prepare() override
    {
        p_.indices.current.poison(p_.run.stream);
        p_.perm.current.poison(p_.run.stream);
        keys_.copy_from(p_.indices.original, p_.run.stream);
        values_.copy_from(p_.perm.original, p_.run.stream);
    }

    void call() override { sort(); }

private:
    // With no buffer, only sets its size.
    void sort()
    {
        const auto numbers = [](const device_memory& array) -> int32_t* { return array.data(); };
        check(cub::DeviceSegmentedSort::StableSortPairs(
                  buffer_.data().address, bytes_, numbers(keys_), numbers(p_.indices.current),
                  numbers(values_), numbers(p_.perm.current), p_.matrix.nnz(), p_.matrix.rows,
                  numbers(offsets_), numbers(offsets_) + 1, p_.run.stream),
              "CUB's segmented sort");
    }

    csrsort_problem& p_;
    device_memory offsets_; // from 0, whatever the index base
    device_memory keys_;
    device_memory values_;
    size_t bytes_ = 0;
    device_memory buffer_;
};

const registration added = [] { add_peer<csrsort_problem, segmented_sort>(); };
} // namespace
} // namespace bench
