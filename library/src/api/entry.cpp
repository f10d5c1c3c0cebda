#include "api/entry.hpp"

#include <new>
#include <sstream>
#include <vector>

namespace rocsparse
{
namespace
{

// The names in a list such as "m, array(x, m > 0), y".
std::vector<std::string> argument_names(std::string_view source)
{
    std::vector<std::string> names(1);
    int depth = 0;
    bool complete = false;
    for(const char letter : source)
    {
        depth += (letter == '(') - (letter == ')');
        if(letter == ',' && depth == 0)
        {
            names.emplace_back();
            complete = false;
        }
        else if(letter == ',' || letter == ')')
            complete = true;
        else if(letter == '(' && !complete)
            names.back().clear();
        else if(letter != ' ' && !complete)
            names.back() += letter;
    }
    return names;
}

std::string trace_line(const call& made)
{
    const std::vector<std::string> names = argument_names(made.source);
    std::ostringstream line;
    line.imbue(std::locale::classic());
    line << made.function;
    auto name = names.begin();
    for(const argument& each : made.arguments)
    {
        line << ',' << *name++ << '=';
        if(each.shown_as == argument::format::pointer)
            line << "0x" << std::hex << each.integer << std::dec;
        else if(each.shown_as == argument::format::real)
            line << each.real;
        else
            line << each.integer;
    }
    return line.str();
}

} // namespace

void call::trace_and_check(const logger& log, bool has_handle) const
{
    if(log.logs(rocsparse_layer_mode_log_trace))
        log.write(rocsparse_layer_mode_log_trace, trace_line(*this));
    require(!has_handle || arguments.begin()->integer != 0, rocsparse_status_invalid_handle,
            "handle is null");

    // Whether an array may be null depends on the sizes, so those come first.
    for(const auto& [fault, reason] :
        {std::pair{rocsparse_status_invalid_value, " is out of range"},
         {rocsparse_status_invalid_size, " is negative"},
         {rocsparse_status_invalid_pointer, " is null"}})
        for(const argument& each : arguments)
            if(each.fault == fault)
                throw error(fault, argument_names(source)[&each - arguments.begin()] + reason);
}

rocsparse_status call::refuse(const _rocsparse_handle* handle) const noexcept
{
    rocsparse_status status = rocsparse_status_thrown_exception;
    try
    {
        std::string reason;
        try
        {
            throw;
        }
        catch(const error& refused)
        {
            status = refused.status;
            reason = refused.what();
        }
        catch(const std::bad_alloc&)
        {
            status = rocsparse_status_memory_error;
            reason = "out of host memory";
        }
        catch(const std::exception& other)
        {
            reason = other.what();
        }
        (handle ? handle->log : logger())
            .write(rocsparse_layer_mode_log_debug, std::string(function) + ": "
                                                       + rocsparse_get_status_name(status) + ": "
                                                       + reason);
    }
    catch(...)
    {
        // The status stands even if its line cannot be written.
    }
    return status;
}

} // namespace rocsparse
