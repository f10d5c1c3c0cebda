#include "benchmarks/core/progress.hpp"

#include <iostream>

namespace bench
{
progress::~progress()
{
    {
        const std::lock_guard lock(mutex_);
        finished_ = true;
    }
    changed_.notify_one();
    reporter_.join();
}

void progress::begin_case(std::string name)
{
    const std::lock_guard lock(mutex_);
    case_ = std::move(name);
    stage_ = "preparing the operands";
    case_start_ = clock::now();
}

void progress::begin_stage(std::string name)
{
    const std::lock_guard lock(mutex_);
    stage_ = std::move(name);
}

void progress::report()
{
    constexpr std::chrono::seconds interval{3};
    std::unique_lock lock(mutex_);
    while(!changed_.wait_for(lock, interval, [this] { return finished_; }))
    {
        const auto spent =
            std::chrono::duration_cast<std::chrono::seconds>(clock::now() - case_start_);
        if(spent >= interval)
            std::cerr << case_ + ": " + stage_ + " (" + std::to_string(spent.count()) + " s)\n";
    }
}
} // namespace bench
