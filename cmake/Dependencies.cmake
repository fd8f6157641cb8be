# Finds every third-party library and gives each an imported target.

find_package(Qt6 6.4 REQUIRED COMPONENTS Core DBus Gui PrintSupport Sql Widgets)
find_package(QCustomPlotQt6 REQUIRED)
find_package(LibTorch 2.10...<2.12 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(JPEG REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(TIFF 4.5 REQUIRED)
find_package(tomlplusplus REQUIRED)

# Defines Stoker::<name> for a library that ships no CMake package.
function(stoker_import name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "HEADER;HEADER_FOLDER" "LIBRARIES")
    find_path(${name}_INCLUDE_DIR "${arg_HEADER}" PATH_SUFFIXES ${arg_HEADER_FOLDER} REQUIRED)
    add_library(Stoker::${name} INTERFACE IMPORTED)
    target_include_directories(Stoker::${name} INTERFACE "${${name}_INCLUDE_DIR}")
    foreach(library IN LISTS arg_LIBRARIES)
        find_library(${library}_LIBRARY ${library} REQUIRED)
        target_link_libraries(Stoker::${name} INTERFACE "${${library}_LIBRARY}")
    endforeach()
endfunction()

stoker_import(Heif HEADER libheif/heif.h LIBRARIES heif)
stoker_import(Protozero HEADER protozero/pbf_writer.hpp)
stoker_import(Random123 HEADER Random123/philox.h)
stoker_import(Spng HEADER spng.h LIBRARIES spng)
stoker_import(WebP HEADER webp/decode.h LIBRARIES webp)
stoker_import(xxHash HEADER xxhash.h LIBRARIES xxhash)
stoker_import(Yaml HEADER yaml-cpp/yaml.h LIBRARIES yaml-cpp)
stoker_import(Zip HEADER zip.h LIBRARIES zip)
# Debian ships OpenCV's CMake package only with all of its modules, and Stoker needs three.
stoker_import(OpenCV HEADER opencv2/imgproc.hpp HEADER_FOLDER opencv4 LIBRARIES opencv_imgproc opencv_core)
stoker_import(OpenCVPhoto HEADER opencv2/photo.hpp HEADER_FOLDER opencv4 LIBRARIES opencv_photo)
