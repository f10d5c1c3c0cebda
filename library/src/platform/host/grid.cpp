#include "grid.hpp"
#include "errors.hpp"

#include <numeric>

namespace hip_emulator
{

grid::grid(const kernel& launched) : kernel_(launched), blocks_(volume(launched.grid))
{
    // A stride that shares no factor with the number of blocks visits each once.
    random_bits random(launched.seed);
    next_block_ = random() % blocks_;
    stride_ = random() % blocks_;
    while(std::gcd(stride_, blocks_) != 1)
        ++stride_;
}

std::optional<std::uint64_t> grid::take_block()
{
    const std::lock_guard lock(mutex_);
    if(blocks_taken_ == blocks_)
        return std::nullopt;
    ++blocks_taken_;
    next_block_ = (next_block_ + stride_) % blocks_;
    return next_block_;
}

void grid::join()
{
    const std::lock_guard lock(mutex_);
    ++workers_;
}

void grid::leave()
{
    const std::lock_guard lock(mutex_);
    --workers_;
    end_epoch();
}

bool grid::all_stuck(std::uint64_t epoch)
{
    const std::lock_guard lock(mutex_);
    if(epoch != epoch_)
        return false;
    stuck_workers_ = epoch == stuck_epoch_ ? stuck_workers_ + 1 : 1;
    stuck_epoch_ = epoch;
    return stuck_workers_ == workers_;
}

void grid::fail(hipError_t error, const std::string& fault)
{
    hipError_t none = hipSuccess;
    if(error_.compare_exchange_strong(none, error))
        report_fault("kernel " + kernel_.name + " (wave size " + std::to_string(kernel_.wave_size)
                     + ", seed " + std::to_string(kernel_.seed) + "): " + fault);
}

} // namespace hip_emulator
