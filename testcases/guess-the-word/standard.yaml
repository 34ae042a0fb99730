# Made by this command:
#   judge suite generate --problem guess-the-word --kind standard --seed 1 --out testcases/guess-the-word/standard.yaml
format: 1
problem: guess-the-word
cases:

  # Minimax, letter frequency and entropy win every secret, however they break
  # ties.
  - name: every-secret-1
    words: [ndxjbd, ztykyn, daqmtz, equdnt, vizwdn, kciqso, blhbub, vnbwhd,
      uhqsna, selkcx, aqzjuq, fgrush, ovenxf, nsprgr, ushzqi, azmvdj,
      vxenwy, uzxqes, vlphvb, ggufyh, igmdms, dizmry, lvfexs, xgvifw,
      bkvmnu, fzwckd, wqwlfi, akwlbk, jpwwfx, hpizkz, llzoyk, skpygz,
      tiyong, msuoku, uveiji, qdmzfs, kvbfry, szoktf, lwptrp, gntxff,
      gkulce, dlamoi, cajvyc, dnmrlw, jsafgv, gnbcuw, ickwwp, wqdyuj,
      uaooop, vzuvbk, enzdln, erkhdc, bvdmvl, jvidfp, kshsqk, aufspa,
      xmfxwu, fnffnx, unjbpg, dpwzls, fhjhny, guhzfd, biqbka, rcrcaq,
      bwiong, wilyos, jmtypm, gujkit, whcedc, blhqra, defvbb, lcpmkn,
      wnijdf, yqqkzv, nmctod, pcondw, itkthk, ipouir, pbzlzv, htzjam,
      nhixgb, palzcm, wynhyf, itxjni, scjwfr, rrotcj, xcmiwb, yslyyf,
      pelcai, ylbntl, zxizju, gmchqf, vpjcmj, qnnwdi, gcdcsj, mhlqyj,
      mrcwkf, kojzkk, lzxfdg, qrujna]
    secrets: all

  # Minimax, letter frequency and entropy win every secret, however they break
  # ties.
  - name: every-secret-2
    words: [ylpxdb, gzbzsh, ftisqc, mlkqos, nbyzte, xramai, qaemsm, vszgde,
      kcceay, uykwep, gdbjfl, qqywky, hvcyft, uandav, epaqtg, ilrsrm,
      lkcfca, uhmbda, gydatu, esjrzp, qhjyfx, afmzfi, cmewji, ciqaex,
      tofmkp, irgdkg, eivtlx, papvvy, tnmtwt, mnsgek, qmhqno, kgnxja,
      jljdbf, ocogkp, opmksa, zaqlvn, latrpb, wwvfkl, pqmyar, tzczfg,
      ncpgmj, qctoey, ocxkoz, okwjwe, sttjmq, szjmmb, rbmcyy, tfctmx,
      jwwrxx, amerir, mjxthw, mpdsgb, phaanz, jlioll, qbiwjj, ujtpdg,
      xjkysc, mmamhs, uctdje, qzjxnz, xezbca, hgdsko, ujxbbx, padkzn,
      wauxgp, lejigm, pjopyh, scbxob, eiuwte, mviqwy, efehky, hjwhsd,
      skaejc, yfmyfk, pfedek, zrwvze, ppecov, gkivfr, cnoeno, pstmri,
      nfuxno, eyzakv, ehagtc, gtzrsz, epfqoc, iyxnqn, lscsxl, lsnbdv,
      edbrnq, sowioq, ffiusu, szyjvx, sfnavy, ftfofn, ejrmqr, qhblla,
      banatd, inwwff, tfkths, pvryrt]
    secrets: all

  # Minimax, letter frequency and entropy win every secret, however they break
  # ties.
  - name: every-secret-3
    words: [dhwrgx, zzzrnf, nxezli, hhetjw, rhxyco, cfotku, stkkay, kslznt,
      zsugnt, bqwqmb, ixtkmm, bhfxac, mxvaii, kgxgmi, jfekwv, txkxqh,
      oebbrx, utnylw, zasxea, twlbmz, evwtyp, sgufza, iymegk, jwieem,
      ffowhr, fuenlg, heypae, fyiouv, aiqvem, mfkgqp, oidcbn, ufhcoz,
      dyoolx, attvhz, ipjohv, fzgwke, vwycnt, ufbzae, cjcjfi, smkxzo,
      dhlhsx, zsdyqk, xuidnj, yijaeo, dmxrpp, vulvir, agljzv, jhhzdt,
      jrqcnn, zpnekp, bwrxrt, xvzskg, pgjozy, kmrjrm, jssfpa, lzavfk,
      sfodae, llmhmd, peqijb, dzzdzk, azjkjn, pxcfjw, glxqfi, rrjnnb,
      ljtvnw, ggscni, jxuhur, mnzclg, uztexy, qkxeoh, jmldik, lkwqem,
      repxkm, uwpmha, qhpmnp, wokwqj, xaiofc, vqzcnm, depmpl, dqeucw,
      yzoexk, tbqdjy, kfllig, otqdow, balvws, ornuje, hxeugc, teyiar,
      xbbqdm, ptiidd, mbyeuz, qfspol, bcbpic, bwmvhl, mxgpeg, hutbkb,
      awgdzn, fvlmpn, hgayxc, kzzpuk]
    secrets: all
