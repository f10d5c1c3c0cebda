# Doxygen's view of a public header, with the same line numbers. In a header, one comment serves all
# prototypes up to the next empty line; here each of them gets it. A bare enumerator shows its value.

/^$/ { documented = 0 }
/^ *\/\*\*/ { documented = 1; first = "" }

# Doxygen would give the comment of a group to its heading, and none to its members.
/^ +\* (\\name .*|[@\\]\{)$/ { $0 = " *" }
/^ *\/\*\* [@\\]\} \*\/$/ { $0 = ""; documented = 0 }

documented && first != "" && /^ *ROC[A-Z]+_EXPORT / { printf "/** \\copydoc %s */ ", first }
documented && first == "" && !/^ *\/?\*/ && match($0, /roc[a-z0-9_]+\(/) {
    first = substr($0, RSTART, RLENGTH - 1)
}

/^ +roc[a-z0-9_]+ = [0-9]+,?$/ { $0 = $0 " /**< " ($3 + 0) " */" }

{ print }
