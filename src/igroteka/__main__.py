from igroteka.cli import main

main(prog_name="igroteka")
