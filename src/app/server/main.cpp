// The command line of the server alone, which needs no SDL, fonts or display.
#include "../command_line.hpp"

namespace {

using namespace ochimono;

int run(const std::vector<std::string>& arguments) {
    CLI::App cli("The server of ochimono, built without the game.", "ochimono");
    cli.set_version_flag("--version", "ochimono " OCHIMONO_VERSION);
    cli.require_subcommand(1);
    sockets::ServeOptions options;
    app::add_serve(cli, options);
    try {
        cli.parse(std::vector(arguments.rbegin(), arguments.rend())); // CLI11 takes them from the back.
    } catch (const CLI::Success& request) {
        return cli.exit(request);
    }
    return sockets::serve(options);
}

} // namespace

int main(int argc, char** argv) {
    return app::run_command_line(argc, argv, run);
}
