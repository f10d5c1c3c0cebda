# Reads clang's assembly for the AMD architecture `arch`, and prints "kernel rule" for each rule
# that a kernel breaks. The first three rules bind every kernel, the others one whose name has them.
#
#   polls_in_loop      there is a loop that loads
#   sleeps             each outermost loop that loads also sleeps
#   bypasses_cache     each global load in a loop bypasses the compute unit's caches
#   publishes_in_loop  there is a store in a loop, and none has moved behind it
#   releases           the last store or atomic waits for the one before it
#   acquires           the caches are invalidated between the loop and the next load

function expect(rule, holds) {
    if(!holds)
        print kernel, rule
}

function expect_if_named(rule, holds) {
    if(index(kernel, rule))
        expect(rule, holds)
}

function outermost(header) {
    return (header in root) ? root[header] : header
}

BEGIN {
    rdna = arch ~ /^gfx10/
    stores_done = rdna ? "s_waitcnt_vscnt null, 0x0" : "s_waitcnt.*vmcnt\\(0\\)"
    invalidate = rdna ? "buffer_gl1_inv" : "buffer_wbinvl1"
}

/^[a-z_0-9]+:.*; @/ {
    kernel = $1
    sub(/:$/, "", kernel)
    split("", loads)
    split("", sleeps)
    loop = ""
    polled = cached_poll = store_inside = store_behind = 0
    store_pending = released = stale = stale_load = acquired = 0
}

# clang's comments on each basic block name the loop that it belongs to.
/^\.LBB|^; %bb\./ {
    block = substr($1, 3, length($1) - 3)
    loop = ""
}
/in Loop: Header=/ {
    match($0, /BB[0-9_]+ Depth/)
    loop = substr($0, RSTART, RLENGTH - length(" Depth"))
}
/Parent Loop .* Depth=1$/ { root[block] = $(NF - 1) }
/Loop Header: Depth/ { loop = block }

$1 == "s_sleep" && loop != "" { sleeps[loop] = 1 }

$1 ~ /^(global_load|flat_load|ds_read)/ && loop != "" {
    loads[loop] = polled = stale = 1
    if($1 !~ /^ds_/ && !(/ glc/ && (!rdna || / dlc/)))
        cached_poll = 1
}
$1 ~ /^(global|flat)_load/ && loop == "" && polled {
    if(stale)
        stale_load = 1
    else
        acquired = 1
}
$1 ~ invalidate { stale = 0 }

$1 ~ /^((global|flat)_(store|atomic)|ds_write)/ {
    if(loop != "")
        store_inside = 1
    else if(polled)
        store_behind = 1
    released = !store_pending
    store_pending = 1
}
$0 ~ stores_done { store_pending = 0 }

/^\.Lfunc_end/ {
    ++kernels
    split("", sleeping)
    for(header in sleeps)
        sleeping[outermost(header)] = 1
    restless = 0
    for(header in loads)
        if(!(outermost(header) in sleeping))
            restless = 1

    expect("polls_in_loop", polled)
    expect("sleeps", !restless)
    expect("bypasses_cache", !cached_poll)
    expect_if_named("publishes_in_loop", store_inside && !store_behind)
    expect_if_named("releases", released)
    expect_if_named("acquires", acquired && !stale_load)
}

END {
    if(!kernels)
        print "no kernel was found"
}
