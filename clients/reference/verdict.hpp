#pragma once

#include <cmath>

namespace clients::reference
{
// How far a result is off, and whether rounding explains that.
struct verdict
{
    double error = 0; // NaN if the result is not finite
    bool passed = true;

    void include(verdict other)
    {
        if(std::isnan(other.error) || other.error > error)
            error = other.error;
        passed = passed && other.passed;
    }
};
} // namespace clients::reference
