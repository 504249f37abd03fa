# The core holds this program's output, so the little that they share is compiled a second time.
set(storage "${PROJECT_SOURCE_DIR}/core/files/storage")
add_library(railyard_yaml OBJECT "${storage}/PackedYaml.cpp" "${storage}/YamlTree.cpp")
target_include_directories(railyard_yaml PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(railyard_yaml PUBLIC Qt6::Core yaml-cpp)
set_target_properties(railyard_yaml PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

add_executable(pack-yaml main.cpp)
target_link_libraries(pack-yaml PRIVATE railyard_yaml)
set_target_properties(pack-yaml PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
