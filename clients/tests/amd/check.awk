# Reads clang's assembly for the AMD architecture `arch`, and prints "kernel rule" for each rule
# that a kernel breaks. The first three rules bind every kernel, the others one whose name has them.
#
#   polls_in_loop      there is a loop that loads
#   sleeps             each outermost loop that loads also sleeps
#   bypasses_cache     each global load in a loop bypasses the compute unit's caches
#   publishes_in_loop  there is a store in a loop, and none has moved behind it
#   releases           the last store or atomic waits for the one before it
#   acquires           the caches are invalidated between the loop and the next load
#   meets_anywhere     two loops each keep a barrier, under the whole wave's control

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

# What marks a load as coherent across the device, what ends the wait for stores, what invalidates
# the caches, and what writes the L2 cache back where a device has several.
function dialect(coherent_load, end_of_stores, invalidation, writing_back) {
    coherent = coherent_load
    stores_done = end_of_stores
    invalidate = invalidation
    write_back = writing_back
}

BEGIN {
    if(arch ~ /^gfx90.$/)
        dialect(" glc", "s_waitcnt.*vmcnt[(]0", "buffer_wbinvl1", "")
    else if(arch ~ /^gfx9[45].$/)
        dialect(" sc1", "s_waitcnt.*vmcnt[(]0", "buffer_inv.* sc1", "buffer_wbl2.* sc1")
    else if(arch ~ /^gfx10..$/)
        dialect(" glc.* dlc", "s_waitcnt_vscnt null, 0x0", "buffer_gl1_inv", "")
    else if(arch ~ /^gfx11..$/)
        dialect(" glc", "s_waitcnt_vscnt null, 0x0", "buffer_gl1_inv", "")
    else if(arch ~ /^gfx12..$/)
        dialect(":SCOPE_(DEV|SYS)", "s_wait_storecnt(_dscnt)? 0x0", "global_inv.*:SCOPE_(DEV|SYS)", "")
    else
        print "the rules do not know", arch
}

/^[a-z_0-9]+:.*; @/ {
    kernel = $1
    sub(/:$/, "", kernel)
    split("", loads)
    split("", sleeps)
    split("", barriers)
    split("", masked)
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

$1 ~ /^s_barrier/ && loop != "" { barriers[loop] = 1 }
$1 ~ /^s_cbranch_exec/ && loop != "" { masked[loop] = 1 }
$1 == "s_sleep" && loop != "" { sleeps[loop] = 1 }

$1 ~ /^(global_load|flat_load|ds_read|ds_load)/ && loop != "" {
    loads[loop] = polled = stale = 1
    if($1 !~ /^ds_/ && $0 !~ coherent)
        cached_poll = 1
}
$1 ~ /^(global|flat)_load/ && loop == "" && polled {
    if(stale)
        stale_load = 1
    else
        acquired = 1
}
$0 ~ invalidate { stale = 0 }

$1 ~ /^((global|flat)_(store|atomic)|ds_write|ds_store)/ {
    if(loop != "")
        store_inside = 1
    else if(polled)
        store_behind = 1
    released = !store_pending
    store_pending = 1
    in_one_cache = write_back != ""
}
write_back != "" && $0 ~ write_back { in_one_cache = 0 }
$0 ~ stores_done && !in_one_cache { store_pending = 0 }

/^\.Lfunc_end/ {
    ++kernels
    split("", sleeping)
    for(header in sleeps)
        sleeping[outermost(header)] = 1
    restless = 0
    for(header in loads)
        if(!(outermost(header) in sleeping))
            restless = 1

    counting = 0
    for(header in barriers)
        counting += !(header in masked)

    expect("polls_in_loop", polled)
    expect("sleeps", !restless)
    expect("bypasses_cache", !cached_poll)
    expect_if_named("publishes_in_loop", store_inside && !store_behind)
    expect_if_named("releases", released)
    expect_if_named("acquires", acquired && !stale_load)
    expect_if_named("meets_anywhere", counting >= 2)
}

END {
    if(!kernels)
        print "no kernel was found"
}
