#pragma once

#include "ochimono/core/unicode.hpp"
#include "ochimono/os/sudden_exit.hpp"
#include "ochimono/os/terminal.hpp"
#include "ochimono/sockets/serve.hpp"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <string>
#include <vector>

// What the whole program and the server alone have in common.
namespace ochimono::app {

/// CLI11 would read 010 as octal.
inline std::string decimal(const std::string& number) {
    const bool padded = number.size() > 1 && number.find_first_not_of("0123456789") == std::string::npos;
    return padded ? number.substr(std::min(number.find_first_not_of('0'), number.size() - 1)) : number;
}

inline CLI::App* add_serve(CLI::App& cli, sockets::ServeOptions& options) {
    CLI::App* serve = cli.add_subcommand("serve", "Hold rooms for online play, with no window");
    serve
        ->add_option("--listen", options.address, "The IP address to listen on; 0.0.0.0 or :: is all of them")
        ->type_name("ADDRESS")
        ->capture_default_str();
    serve->add_option("--port", options.port, "0 takes any that is free")
        ->type_name("N")
        ->transform(decimal)
        ->check(CLI::Range(0, 65535))
        ->capture_default_str();
    serve->add_option("--web", options.web, "The browser's build, if it is not installed")->type_name("DIR");
    serve->add_option("--proxy", options.proxies, "Believe the X-Real-IP header from this IP address")
        ->type_name("ADDRESS");
    return serve;
}

/// Turns whatever `run` throws into one line and the exit status 2.
inline int run_command_line(int argc, char** argv, int (*run)(const std::vector<std::string>& arguments)) {
    os::survive_size_limit();
    try {
        return run(os::open_terminal(argc, argv));
    } catch (const std::exception& error) {
        os::report_failure(for_terminal(error.what()));
        return 2;
    }
}

} // namespace ochimono::app
