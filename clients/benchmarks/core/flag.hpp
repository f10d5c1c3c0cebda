// Flags and their values. Defining a flag object, in any file, adds it to the command line.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace bench
{
enum class arity
{
    none,
    one,
    list, // with commas or blanks between its items
    words // with blanks only, as file names may hold commas
};

struct flag_spec
{
    const char* names; // such as "-k,--sizek"; the first long one is its name in messages and JSON
    const char* group;
    const char* help;
    const char* usual = nullptr; // the default, as it would be typed
    arity takes = arity::one;
    const char* choices = nullptr; // such as "N|T|C", which stand for `lowest` and up
    bool numbered = false;         // whether a choice may be given by its number too
    int32_t lowest = 0;
    int32_t highest = INT32_MAX - 1;
    bool names_operand_file = false; // which --json must not overwrite
};

class any_flag;

struct flag_value
{
    std::string text; // a choice in its own spelling
    double number = 0;
    const any_flag* typed_as = nullptr; // null unless it is from the command line
};

class any_flag : public flag_spec
{
public:
    enum class kind
    {
        text,
        real,
        whole
    };

    any_flag(const flag_spec& spec, kind of_values);
    any_flag(const any_flag&) = delete;

    [[nodiscard]] std::string name() const; // without the dashes
    [[nodiscard]] bool answers_to(std::string_view dashed_name) const;
    [[nodiscard]] bool is_number() const { return holds != kind::text && choices == nullptr; }

    // Throws input_error.
    [[nodiscard]] flag_value parse(const std::string& text) const;

    const kind holds;
    mutable bool had_effect = false; // whether anything has read what the command line gave it
};

template <typename T>
class flag : public any_flag
{
public:
    explicit flag(const flag_spec& spec)
        : any_flag(spec, std::is_same_v<T, std::string> ? kind::text
                         : std::is_same_v<T, double>    ? kind::real
                                                        : kind::whole)
    {
    }

    static T from(const flag_value& value)
    {
        if constexpr(std::is_same_v<T, std::string>)
            return value.text;
        else if constexpr(std::is_same_v<T, double>)
            return value.number;
        else
            return static_cast<T>(static_cast<int32_t>(value.number));
    }
};

const std::vector<const any_flag*>& all_flags();

// The pieces between the separators.
std::vector<std::string> split(std::string_view text, char separator);

// The values that some flags have been given. Reading one notes that it had an effect.
class settings
{
public:
    template <typename T>
    T operator[](const flag<T>& wanted) const
    {
        return flag<T>::from(read(wanted));
    }

    template <typename T>
    T value_or(const flag<T>& wanted, std::type_identity_t<T> otherwise) const
    {
        return has(wanted) ? (*this)[wanted] : otherwise;
    }

    // The first value, or the default.
    const flag_value& read(const any_flag& wanted) const;
    [[nodiscard]] std::vector<std::string> read_all(const any_flag& wanted) const;

    // Unlike read(), these two do not note that the flag had an effect.
    [[nodiscard]] bool has(const any_flag& wanted) const { return !given(wanted).empty(); }
    [[nodiscard]] const std::vector<flag_value>& given(const any_flag& wanted) const;

    void set(const any_flag& which, std::vector<flag_value> values);

    // Both take flags as they would be typed. suggest() leaves alone those that have a value.
    void suggest(std::string_view flags) { apply(flags, false); }
    void impose(std::string_view flags) { apply(flags, true); }

    [[nodiscard]] const std::map<const any_flag*, flag_value>& values_read() const { return read_; }
    void forget_reads() { read_.clear(); }

private:
    void apply(std::string_view flags, bool replace);

    std::map<const any_flag*, std::vector<flag_value>> given_;
    mutable std::map<const any_flag*, flag_value> read_;
};
} // namespace bench
