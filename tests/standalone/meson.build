if host_machine.system() == 'linux'
  test_programs += {'standalone/iconv': [declare_dependency(sources: standalone_iconv)]}
endif

executable('hosts', 'hosts.c', dependencies: support, build_by_default: false)
