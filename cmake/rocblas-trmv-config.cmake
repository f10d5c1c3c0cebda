# The two libraries share their runtime, and so one set of targets.
include(${CMAKE_CURRENT_LIST_DIR}/../rocsparse/rocsparse-config.cmake)
