# libzip's own CMake package fails on Debian unless its command-line tools are installed too.
find_package(PkgConfig REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET GLOBAL libzip)
pkg_check_modules(libarchive REQUIRED IMPORTED_TARGET GLOBAL libarchive)
find_package(ZLIB REQUIRED)
pkg_check_modules(writers REQUIRED xlsxwriter qrcodegencpp)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(railyard_core STATIC ${sources})
compile_by_folder(railyard_core ${sources})
target_include_directories(railyard_core PUBLIC "${PROJECT_SOURCE_DIR}")
target_include_directories(railyard_core SYSTEM PRIVATE ${writers_INCLUDE_DIRS} ${ZLIB_INCLUDE_DIRS})
target_compile_definitions(railyard_core PUBLIC RAILYARD_VERSION="${PROJECT_VERSION}")
target_link_libraries(railyard_core
    PUBLIC Qt6::Core Qt6::Gui
    PRIVATE Qt6::Svg $<LINK_ONLY:Qt6::Sql> Boost::headers yaml-cpp PkgConfig::libzip $<LINK_ONLY:ZLIB::ZLIB>
        $<LINK_ONLY:PkgConfig::libarchive> ${writers_LINK_LIBRARIES})
target_precompile_headers(railyard_core PRIVATE
    <QColor> <QCoreApplication> <QIODevice> <QPolygonF> <QRegularExpression> <QStringList>
    <algorithm> <functional> <map> <memory> <numeric> <optional> <set> <span> <stop_token> <variant>)
if(RAILYARD_FUZZ)
    # Only the core is fuzzed. The rest stays unoptimised, which compiles much sooner under the sanitizers.
    target_compile_options(railyard_core PRIVATE -O1 -fsanitize=fuzzer-no-link)
endif()

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB_RECURSE data CONFIGURE_DEPENDS "${resources}/*.yaml" "${resources}/*.svg" "${resources}/*.csv"
    "${resources}/*.html" "${resources}/*.tf" "${resources}/*.json")
qt_add_resources(railyard_core data PREFIX / BASE "${resources}" FILES ${data})
file(GLOB unpacked CONFIGURE_DEPENDS RELATIVE "${resources}" "${resources}/catalog/*.yaml" "${resources}/templates/*.yaml")
set(packed "${CMAKE_CURRENT_BINARY_DIR}/packed")
file(MAKE_DIRECTORY "${packed}/catalog" "${packed}/templates")
foreach(name IN LISTS unpacked)
    add_custom_command(OUTPUT "${packed}/${name}" COMMAND pack-yaml "${resources}/${name}" "${packed}/${name}"
        DEPENDS pack-yaml "${resources}/${name}" VERBATIM)
    list(APPEND trees "${packed}/${name}")
endforeach()
qt_add_resources(railyard_core trees PREFIX /packed BASE "${packed}" FILES ${trees})
file(GLOB translations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/*.ts")
qt_add_translations(railyard_core TS_FILES ${translations} RESOURCE_PREFIX /translations LRELEASE_OPTIONS -silent)
