file(GLOB commands CONFIGURE_DEPENDS cli/*.cpp)
add_executable(railyard-cli ${commands})
compile_by_folder(railyard-cli ${commands})
target_link_libraries(railyard-cli PRIVATE railyard_core CLI11::CLI11)

file(GLOB sources CONFIGURE_DEPENDS */*.cpp */*.h)
list(FILTER sources EXCLUDE REGEX "/app/cli/[^/]*$")
add_library(railyard_app STATIC ${sources})
compile_by_folder(railyard_app ${sources})
set_target_properties(railyard_app PROPERTIES AUTOMOC ON)
target_link_libraries(railyard_app PUBLIC railyard_core Qt6::Widgets PRIVATE Qt6::PrintSupport Qt6::Svg)
if(TARGET Qt6::Pdf)
    target_link_libraries(railyard_app PRIVATE Qt6::Pdf)
endif()
target_precompile_headers(railyard_app PRIVATE <QtWidgets> <span> <set> <stop_token>)

file(GLOB_RECURSE manual CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*")
qt_add_resources(railyard_app manual PREFIX /manual BASE "${PROJECT_SOURCE_DIR}"
    FILES "${PROJECT_SOURCE_DIR}/README.md" ${manual})

add_executable(railyard WIN32 main.cpp)
target_link_libraries(railyard PRIVATE railyard_app)
