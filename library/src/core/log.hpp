#pragma once

#include <rocsparse/rocsparse-types.h>

#include <array>
#include <string>

namespace rocsparse
{

// The layers that ROCSPARSE_LAYER switched on when this was created, and where each one goes.
class logger
{
public:
    logger();

    bool logs(rocsparse_layer_mode layer) const { return (layers_ & layer) != 0; }

    // Appends a line in one piece, so that several threads can share a file.
    void write(rocsparse_layer_mode layer, const std::string& line) const;

private:
    long layers_ = 0;
    std::array<std::string, 3> paths_;
};

} // namespace rocsparse
