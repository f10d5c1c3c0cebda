#include "core/log.hpp"

#include "core/integer.hpp"

#include <cstdio>
#include <cstdlib>

namespace rocsparse
{
namespace
{

const char* environment(const char* name)
{
    const char* value = std::getenv(name);
    return value ? value : "";
}

} // namespace

logger::logger() : layers_(std::strtol(environment("ROCSPARSE_LAYER"), nullptr, 0))
{
    if(layers_ != 0)
        paths_ = {environment("ROCSPARSE_LOG_TRACE_PATH"), environment("ROCSPARSE_LOG_BENCH_PATH"),
                  environment("ROCSPARSE_LOG_DEBUG_PATH")};
}

void logger::write(rocsparse_layer_mode layer, const std::string& line) const
{
    if(!logs(layer))
        return;
    // This may throw, so it comes before the file is open.
    const std::string text = line + '\n';
    // A line whose file cannot be opened goes to stderr rather than getting lost.
    std::FILE* file = std::fopen(paths_[ceil_log2(layer)].c_str(), "a");
    std::fputs(text.c_str(), file ? file : stderr);
    if(file)
        std::fclose(file);
}

} // namespace rocsparse
