# Reads preprocessed C, and prints each typedef and each enumerator of the public headers on a line.

/^# [0-9]+ "/ { public = $3 ~ /^"library\/(blas\/)?include\//; next }
public { text = text " " $0 }

END {
    gsub(/[ \t]+/, " ", text)
    while(match(text, /typedef [^;{]*(\{[^}]*\}[^;]*)?;/)) {
        type = substr(text, RSTART, RLENGTH - 1)
        text = substr(text, RSTART + RLENGTH)
        if(type ~ /^typedef enum .*\{/)
            print_enum(type)
        else
            print type
    }
}

# An enum takes one line for each value, so that a new value is an addition and not a change.
function print_enum(type, parts, enumerators, i) {
    split(type, parts, / ?[{}] ?/)
    print parts[1], parts[3]
    split(parts[2], enumerators, / ?, ?/)
    for(i in enumerators) {
        if(enumerators[i] !~ /^([A-Za-z0-9_]+ = -?[0-9]+)?$/) {
            print "This enumerator needs a number as its value: " enumerators[i] > "/dev/stderr"
            exit 1
        }
        if(enumerators[i] != "")
            print "value", parts[3] ":", enumerators[i]
    }
}
