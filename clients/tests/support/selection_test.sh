#!/usr/bin/env bash
# Filters rocsparse-test as rocSPARSE's users do. Usage: selection_test.sh TESTS
set -euo pipefail
trap 'echo "failed: $BASH_COMMAND" >&2' ERR

tests=$1
interface=$(dirname "$0")/../../../library/interface.txt

echo "Each routine of the interface has quick tests"
routines=$(grep -oP '^function \w+ roc(sparse|blas)_\K\w+(?= \(roc\w+_handle,)' "$interface" |
    grep -vE '^[gs]et_(stream|pointer_mode|version|git_rev)$' |
    sed -E 's/_(buffer_size|analysis|solve|compute|history|clear|preprocess|width|nnzb?|by_\w+|\w+_(pivot|tolerance|boost))$//' |
    sed -E 's/^(create|set)_//' | sort -u)
[[ $(wc -l <<<"$routines") -gt 100 ]]
for routine in $routines; do
    # Up to two letters name the precision.
    "$tests" --gtest_list_tests --gtest_filter="*quick*$routine*" >/dev/null 2>&1 ||
        "$tests" --gtest_list_tests --gtest_filter="*quick*${routine#[sdczi]}*" >/dev/null 2>&1 ||
        "$tests" --gtest_list_tests --gtest_filter="*quick*${routine#d[sc]}*" >/dev/null
done

echo "The tiers grow"
count() { "$tests" --gtest_list_tests --gtest_filter="$1" | grep -c '^  '; }
[[ $(count '*quick*') -lt $(count '*pre_checkin*') && $(count '*pre_checkin*') -lt $(count '*nightly*') ]]
[[ $(count '*nightly*') -eq $(count '*') ]]

echo "A run shows the filter as it was typed"
output=$("$tests" --gtest_filter='*quick*axpyi*')
[[ $output == *'filter = *quick*axpyi*'* && $output == *'[       OK ] '* ]]

echo "A filter that selects nothing fails"
status=0
output=$("$tests" --gtest_filter='*no_such_routine*' 2>&1) || status=$?
[[ $status -eq 2 && $output == *'no test matches'* ]]
