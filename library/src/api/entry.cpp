#include "api/entry.hpp"

#include "api/debug.hpp"

#include <cstdio>
#include <new>
#include <optional>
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

// Calls visit(argument, name), where name() gives its name.
template <class Visit>
void for_each_argument(const call& made, Visit visit)
{
    for(const call* part = &made; part; part = part->rest)
        for(const argument& each : part->arguments)
            visit(each,
                  [&] { return argument_names(part->source)[&each - part->arguments.begin()]; });
}

std::string trace_line(const call& made)
{
    std::ostringstream line;
    line.imbue(std::locale::classic());
    line << made.function;
    for_each_argument(made,
                      [&](const argument& each, auto name)
                      {
                          line << ',' << name() << '=';
                          if(each.shown_as == argument::format::pointer)
                              line << "0x" << std::hex << each.integer << std::dec;
                          else if(each.shown_as == argument::format::real)
                              line << each.real;
                          else
                              line << each.integer;
                      });
    return line.str();
}

const char* complaint(const argument& faulty)
{
    if(faulty.fault == rocsparse_status_invalid_size)
        return faulty.integer < 0 ? " is negative" : " is too small";
    return faulty.fault == rocsparse_status_invalid_value ? " is out of range" : " is null";
}

void check_arguments(const call& made)
{
    // Whether an array may be null depends on the sizes, so those come first.
    for(const rocsparse_status fault :
        {rocsparse_status_invalid_value, rocsparse_status_invalid_size,
         rocsparse_status_invalid_pointer})
        for_each_argument(made,
                          [&](const argument& each, auto name)
                          {
                              if(each.fault == fault)
                                  throw error(fault, name() + complaint(each));
                          });
}

// Records the argument that a reason such as "m is negative" is about, if there is one.
bool record_argument(const call& made, const std::string& reason)
{
    refused_argument found;
    int position = 0;
    for_each_argument(made,
                      [&](const argument&, auto name)
                      {
                          if(reason.starts_with(name() + " is "))
                          {
                              name().copy(found.name.data(), found.name.size() - 1);
                              found.position = position;
                          }
                          ++position;
                      });
    last_refused = found;
    return found.position >= 0;
}

// Logs the exception being handled, and returns its status.
rocsparse_status refuse(const call& made, const _rocsparse_handle* handle) noexcept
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
        const std::string line =
            std::string(made.function) + ": " + rocsparse_get_status_name(status) + ": " + reason;
        const bool is_argument = switches().arguments && record_argument(made, reason);
        if(switches().verbose || (is_argument && switches().arguments_verbose))
            std::fprintf(stderr, "%s\n", line.c_str());
        (handle ? handle->log : logger()).write(rocsparse_layer_mode_log_debug, line);
    }
    catch(...)
    {
        // The status stands even if its line cannot be written.
    }
    return status;
}

rocsparse_status run(const _rocsparse_handle* handle, bool needs_handle, const call& made,
                     entry_body body) noexcept
{
    try
    {
        std::optional<logger> own;
        if(const logger& log = handle ? handle->log : own.emplace();
           log.logs(rocsparse_layer_mode_log_trace))
            log.write(rocsparse_layer_mode_log_trace, trace_line(made));
        require(handle || !needs_handle, rocsparse_status_invalid_handle, "handle is null");
        check_arguments(made);
        return body();
    }
    catch(...)
    {
        return refuse(made, handle);
    }
}

} // namespace

void require_array(const void* elements, bool has_elements, const char* name)
{
    if(has_elements && !elements)
        throw error(rocsparse_status_invalid_pointer, std::string(name) + " is null");
}

rocsparse_status entry(rocsparse_handle handle, const call& made, entry_body body) noexcept
{
    return run(handle, true, made, body);
}

rocsparse_status entry(const call& made, entry_body body) noexcept
{
    return run(nullptr, false, made, body);
}

} // namespace rocsparse
