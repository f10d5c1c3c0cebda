#pragma once

#include <cstdlib>
#include <optional>
#include <string>

namespace tests
{
// Sets an environment variable for a scope.
class scoped_variable
{
public:
    scoped_variable(const char* name, const std::string& value) : name_(name)
    {
        if(const char* before = std::getenv(name))
            before_ = before;
        setenv(name, value.c_str(), 1);
    }

    ~scoped_variable() { before_ ? setenv(name_, before_->c_str(), 1) : unsetenv(name_); }

private:
    const char* name_;
    std::optional<std::string> before_;
};
} // namespace tests
