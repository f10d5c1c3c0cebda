#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <string>
#include <thread>

namespace bench
{
// Says on stderr what is going on whenever a case takes more than a few seconds.
class progress
{
public:
    progress() : reporter_([this] { report(); }) {}
    ~progress();

    void begin_case(std::string name);
    void begin_stage(std::string name);

private:
    using clock = std::chrono::steady_clock;

    void report();

    std::mutex mutex_;
    std::condition_variable changed_;
    std::string case_;
    std::string stage_;
    clock::time_point case_start_ = clock::now();
    bool finished_ = false;
    std::thread reporter_;
};
} // namespace bench
