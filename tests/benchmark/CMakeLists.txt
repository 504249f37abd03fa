add_executable(railyard-benchmark Benchmark.cpp FailureBenchmark.cpp LogBenchmark.cpp ProgramBenchmark.cpp
    TenantBenchmark.cpp)
target_link_libraries(railyard-benchmark PRIVATE railyard_app Boost::headers)
if(NOT RAILYARD_TESTS)
    set_target_properties(railyard-benchmark PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
