#include "benchmarks/core/flag.hpp"

#include "common/error.hpp"

#include <strings.h>

#include <algorithm>
#include <cstdlib>

namespace bench
{
namespace
{
std::vector<const any_flag*>& known_flags()
{
    static std::vector<const any_flag*> known;
    return known;
}

const any_flag& flag_named(const std::string& dashed_name)
{
    for(const any_flag* known : known_flags())
        if(known->answers_to(dashed_name))
            return *known;
    throw std::logic_error("there is no flag " + dashed_name);
}
} // namespace

const std::vector<const any_flag*>& all_flags()
{
    return known_flags();
}

std::vector<std::string> split(std::string_view text, char separator)
{
    std::vector<std::string> pieces;
    while(!text.empty())
    {
        const size_t length = pieces.emplace_back(text.substr(0, text.find(separator))).size();
        text.remove_prefix(std::min(length + 1, text.size()));
    }
    return pieces;
}

any_flag::any_flag(const flag_spec& spec, kind of_values) : flag_spec(spec), holds(of_values)
{
    known_flags().push_back(this);
}

std::string any_flag::name() const
{
    const std::string_view all = names;
    return split(all.substr(all.find("--") + 2), ',').front();
}

bool any_flag::answers_to(std::string_view dashed_name) const
{
    const std::vector<std::string> own = split(names, ',');
    return std::count(own.begin(), own.end(), dashed_name) != 0;
}

flag_value any_flag::parse(const std::string& text) const
{
    const auto refusal = [&](const std::string& expected)
    {
        return clients::input_error("--" + name() + ": " + clients::excerpt(text) + " is not "
                                    + expected);
    };
    if(choices != nullptr)
    {
        int32_t number = lowest;
        for(const std::string& choice : split(choices, '|'))
        {
            if(strcasecmp(choice.c_str(), text.c_str()) == 0
               || (numbered && text == std::to_string(number)))
                return {choice, static_cast<double>(number)};
            ++number;
        }
        throw refusal(std::string("one of ") + choices + (numbered ? ", or its number" : ""));
    }
    if(holds == kind::text)
        return {text};

    char* end = nullptr;
    const double number = holds == kind::real
                              ? std::strtod(text.c_str(), &end)
                              : static_cast<double>(std::strtoll(text.c_str(), &end, 0));
    const bool parsed = !text.empty() && *end == '\0';
    if(holds == kind::real && !parsed)
        throw refusal("a number");
    if(holds == kind::whole && (!parsed || number < lowest || number > highest))
        throw refusal("a whole number from " + std::to_string(lowest) + " to "
                      + std::to_string(highest));
    return {text, number};
}

const std::vector<flag_value>& settings::given(const any_flag& wanted) const
{
    static const std::vector<flag_value> none;
    const auto found = given_.find(&wanted);
    return found == given_.end() ? none : found->second;
}

const flag_value& settings::read(const any_flag& wanted) const
{
    flag_value value;
    if(has(wanted))
        value = given(wanted).front();
    else if(wanted.takes == arity::none)
        value.text = "0";
    else if(wanted.usual != nullptr)
        value = wanted.parse(wanted.usual);
    if(value.typed_as != nullptr)
        value.typed_as->had_effect = true;
    return read_[&wanted] = value;
}

std::vector<std::string> settings::read_all(const any_flag& wanted) const
{
    read(wanted);
    std::vector<std::string> texts;
    for(const flag_value& value : given(wanted))
        texts.push_back(value.text);
    return texts;
}

void settings::set(const any_flag& which, std::vector<flag_value> values)
{
    given_[&which] = std::move(values);
}

void settings::apply(std::string_view flags, bool replace)
{
    const std::vector<std::string> words = split(flags, ' ');
    for(size_t at = 0; at < words.size(); ++at)
    {
        const any_flag& which = flag_named(words[at]);
        const flag_value value = which.parse(which.takes == arity::none ? "1" : words.at(++at));
        if(replace || !has(which))
            set(which, {value});
    }
}
} // namespace bench
