enable_language(C CXX)

message(NOTICE
    "\n"
    "  *** rocsparse is being built for platform 'host': kernels run on a CPU emulator.\n"
    "  *** Its results are right, but its times say nothing about a GPU.\n"
    "  *** For a GPU, set ROCSPARSE_PLATFORM to amd or nvidia.\n")

set(runtime_target rocsparse-emulator)

set(architectures emulator)
set(hip_source_language CXX)
set(hip_source_options "")
set(package_dependency "")
set(pc_cflags "")
set(pc_libs "-lrocsparse-emulator")
set(debian_depends "")
set(debian_recommends "")
