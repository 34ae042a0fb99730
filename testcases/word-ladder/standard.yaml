# Made by this command:
#   judge suite generate --problem word-ladder --kind standard --seed 0 --out testcases/word-ladder/standard.yaml
format: 1
problem: word-ladder
cases:

  - name: one-change
    begin: bim
    end: bin
    words: [bin]
    expected: 2

  - name: two-changes
    begin: jlm
    end: jps
    words: [jps, jpm]
    expected: 3

  - name: three-changes
    begin: dej
    end: qty
    words: [qty, qej, qtj]
    expected: 4

  - name: begin-listed
    begin: cdj
    end: ckv
    words: [ckv, cdj, ckj]
    expected: 3

  - name: neighbours-with-a-long-way-round
    begin: gg
    end: gk
    words: [kg, kk, gk]
    expected: 2

  - name: one-letter
    begin: a
    end: i
    words: [i, b, a]
    expected: 2

  - name: one-letter-end-not-listed
    begin: a
    end: t
    words: [a, p]
    expected: 0

  - name: end-not-listed
    begin: cgh
    end: kwx
    words: [kwh, kgh]
    expected: 0

  - name: end-two-changes-away
    begin: ceh
    end: cor
    words: [cor]
    expected: 0

  - name: begin-has-no-neighbour
    begin: ddd
    end: jjk
    words: [jjk, jjj, jkk]
    expected: 0

  - name: loop-with-no-way-out
    begin: ggg
    end: rrr
    words: [ggg, ggk, gkk, gkg, rrr]
    expected: 0

  - name: two-ways-of-unequal-length
    begin: jj
    end: hk
    words: [jh, hk, hh, hj]
    expected: 3

  - name: away-from-the-end-first
    begin: bbb
    end: bcc
    words: [icb, bcc, icc, ibb]
    expected: 5

  - name: repeated-letters
    begin: bbbb
    end: bcbc
    words: [bbbc, bcbc, cccc]
    expected: 3

  - name: detours-3
    begin: ngf
    end: kpf
    words: [ytw, ktw, njf, ntw, kpf, njx, ktf, ytb, ngx, ntb, nmb, njb,
      nmx, kpw]
    expected: 8

  - name: detours-5
    begin: rarxw
    end: tgtgd
    words: [rarbd, tggvd, rgrnd, tgtgd, tgggd, rsrbd, tgrgd, rarxl, tgrvd,
      fgrvd, rsrnd, rarnd, rarbw, rgrvd, rarbl, fgrnd]
    expected: 9

  - name: detours-8
    begin: bezhkohm
    end: stzakdhe
    words: [mtxakdhe, mljhkohm, mtjakdhd, mejakohm, mtjakdhm, vejhkohm,
      vezhkohm, mtjakdhe, stxakdhe, bejhkohm, mejhkohm, stzakdhe, mtjakohd,
      stjakdhe, mtjakohm, mljakohm]
    expected: 9

  - name: tangle-2
    begin: zj
    end: xv
    words: [zv, vq, xv, xj, zx, jd, zj, qq]
    expected: 3

  - name: tangle-3
    begin: ooo
    end: zzz
    words: [oov, znn, nvz, noo, ooo, zov, zzz, onz, vno, noz, ovn, zno,
      zvz, zoo]
    expected: 6

  - name: tangle-4
    begin: qubb
    end: ubbu
    words: [uqqb, uuqu, qubb, qbuq, bbuq, qubq, uqbq, ubbu, qquu, bqbq,
      quub, qqqu, bbuu, bubq, buqb, uubq, qqbu, qqbq, buuq, bbbu, uuuq,
      quuu]
    expected: 8

  - name: tangle-5
    begin: flolo
    end: llooo
    words: [fofff, offfl, foolo, olofo, lfofl, ofoff, flofo, ollll, ollof,
      llooo, ffffo, oofll, llflf, offlo, fffof, flolo, foffo, fllfo, lofll,
      oooff, olflf, lllol, llffo, olfll, oolff, lolfl, flflf, lfolf, lolof,
      flooo]
    expected: 3

  - name: near-misses-4
    begin: ayiv
    end: hfym
    words: [yooy, iivn, iyvn, iooy, aivn, yfym, iyyy, ayyv, hfym, iyyo,
      yoom, aiyv, iyoy, yoym, iyvo, aiyn]
    expected: 17

  - name: near-misses-7
    begin: mjrlnet
    end: yeedmmf
    words: [jlrnetb, jlrdemb, jlrdebb, jlrretb, lrdebmi, mjlrnet, lyedbml,
      lyeebml, jlrnemb, lrddbmm, jjrretb, mjllnet, lrrdbbm, lrrdebm, mjlretb,
      jrrdebm, jlrdebm, yeedbml, mjlreeb, lrdebmm, yyedbml, lydebmi, lydebml,
      mjlrneb, yeedmmf, lrddbbm, mjrretb, yeedmml]
    expected: 29

  - name: gap-halfway
    begin: usujma
    end: exgmxf
    words: [wsgzba, dnrjla, eogmmf, engliv, esgjia, usuvma, djwjln, qrijra,
      eqgmix, qsjjla, epglbg, eqltbf, esgdwh, esgsbv, zsssrv, esmobm,
      usujbs, fswjbc, usjama, esssbz, vsgjwv, usuvbs, uwejna, uwmobm,
      fswbba, djrjln, esgnwa, eqlobj, eximbx, engyia, usjila, engjtt,
      lswsba, eswjba, fsjjma, eiovwp, qjrjlk, eslodf, essjwh, etimbx,
      usgjba, tsvjka, ixiibd, hogobf, esgjwh, rqlobj, tsujka, qjrjva,
      usujgc, yvndmp, exphba, exghbb, usujfs, eozmmf, esgnwp, ezgofa,
      exgxbx, vsgjwp, esojwp, hxgobf, nsgnwp, jqbobf, tsujba, lximbx,
      uvjjxa, eophba, eijvwp, nqftbf, qjrula, exgmbx, usujma, aygxbx,
      esssev, eqgmbx, dngjia, eslobb, eymoba, englit, ixiibx, usyjbs,
      ehiibx, usucba, engtiv, zsgobf, exgxwx, bxgnbx, uvsdma, rqlobp,
      usgjaa, lxvmbx, yvspmq, usujmc, yvsdmp, usjjma, eygxbx, exhxbq,
      eximbo, exdxba, esjnwp, esgoba, uauvme, esweqa, ksujbs, exgmxf,
      uvjjma, esgzbv, esjnwf, exgmcr, sqlobf, djrela, qrjjza, uujila,
      usjaml, zvdjua, exgxba, enpyia, esmhoy, udujma, usuvjs, bxgmbx,
      wsazba, estofa, ewmobm, uwujba, usuvha, engjit, djrjla, yvsdmq,
      esgnpp, bxgmlx, esmhby, uwujna, exgmbf, uvsjha, ixijbx, usjjmv,
      epgjba, exiibw, eqbdbf, usgjbt, hstofa, eogobf, sqlobc, nqltbf,
      yfsdmq, eqbobf, zsgjbf, cvrjln, usuvme, esweqj, etmhoy, esozbv,
      usweqa, usgiaa, rxiiqx, eyssev, esoobv, exhxbx, engjqa, esmhba,
      awujba, esmoga, epglig, zvdjms, esgsbf, rxgmbf, eqlolf, dnbjia,
      unujmh, levmbx, axgxba, eogmbf, dqgmbx, awujbd, igiiwd, zvsjma,
      gngjit, exghba, zskjbf, jslmdf, exgmux, eggcba, esgjba, kslobb,
      ixiiwd, dvrjln, usgjal, usjjla, uvsjma, usweqg, eslsbb, jslodf,
      qsjjra, eiojwp, esgsnf, esggfa, utgjba, osgjii, usujba, djrlln,
      eggcpa, uvgdvq, jsrmdf, tsubba, ilijcx, exiiqx, zsssbv, exgmxr,
      eqlobf, eqbohf, uvsdvq, eslobf, esjila, unujmc, usyjbo, exiibx,
      ilijbx, bophba, tsucka, enpyra, esssbv, enhliv, qjrulx, esgjbp,
      engyiu, qsrjla]
    expected: 0

  - name: every-letter-2
    begin: at
    end: cg
    words: [ha, bc, cg, sf, ln, yk, de, hh, kv, fr, pa, ah, qn, bj, rf,
      zb, nu, gj, ze, yl, jd, tp, mi, em, el, lo, pz, xq, sz, wi, gg,
      kw, ir, dw, wv, js, nk, uy, vm, fx, tx, vy, uo, op, od, qc, ms,
      xu, rb, iq]
    expected: 51

  - name: every-letter-3
    begin: vfx
    end: mlj
    words: [civ, ogs, xht, fht, jls, dou, lty, ezg, skc, axm, ujb, mvo,
      sjc, swb, viv, kzk, bix, htd, ibu, ojw, swn, mjj, nvf, sdj, ujc,
      lyy, amx, wux, htq, dbu, scb, ols, yvf, phr, zzk, pzi, amm, hxw,
      doe, hsq, gzg, fhr, vnv, jqs, zzh, rmx, bux, qpu, qrk, qjb, tzh,
      hxm, ska, rmz, ojj, vel, ltd, cix, ufo, nvz, jqo, yvo, uqo, krk,
      qpk, tzp, oge, sdn, vey, xhj, shj, ezi, pzr, qjw, gzp, mfo, rvz,
      ipu, vyy, vnl, sca, mlj, hsw, oae, wfx, dae]
    expected: 87

  - name: every-letter-4
    begin: imtw
    end: lcji
    words: [cvsc, aebe, nwck, cnfc, ljhx, qlck, taty, pima, irrq, svcv,
      usjr, cvbc, usjw, woet, woel, jnxi, asjf, chfc, imbw, hjhx, synt,
      dbwl, jjsx, eavy, qick, vkwg, piua, ogty, itrp, mtzp, ccji, zzob,
      ambw, wpet, brry, wbgl, woyl, brty, sycv, xmii, pimk, jnsn, raqb,
      spdt, cnsc, yrty, aeju, wpdt, hqlx, ljsx, zaqb, fspo, syct, gfzh,
      irrp, huzm, zzod, svck, oaty, mtzh, fspj, czod, ambe, vkwl, krrq,
      hjax, vspj, xmia, ccjc, fsjr, xdia, lcji, jjsz, wbyl, xnii, hfzh,
      ccbc, czfd, itzp, swck, aebu, vkpg, hfzm, hukx, vsps, huzx, ygty,
      xdua, pick, aejf, hcax, xiua, nlck, jnxn, chfd, asjw, raqy, vbwl,
      zaob, dbgl, hqkx, eaqy, spnt, xnxi, vxpg, jnsz, tavy, vxps, hclx,
      fsjo, krry, gtzh]
    expected: 113

  - name: every-letter-5
    begin: vjqcw
    end: fexfz
    words: [rbqpm, qxahq, brdhz, ylnzd, qdahq, gfirf, svode, skode, zycfx,
      mmirf, xifyb, wmqrm, zlclt, vatmr, qddhq, lnfbb, thvxw, hjhts, ekkca,
      vatur, tyegv, jonou, lifbb, btdhf, skoca, skkca, xiyyr, tyzgc, zyefx,
      qddhz, fddhz, hqhtj, brdhf, tbvxm, tsvew, wmirm, dagsr, wbqam, tszgw,
      ubvxm, aqxtk, cfdhf, oonju, thvxm, opnju, tyzgw, mfirf, kmirf, hqhty,
      wbqrm, zlcfh, junou, aqhty, junzd, oonou, hjats, aqxvk, pfihf, zyecn,
      xifnb, degsr, zyegv, zlnlt, lcmbb, xiyyi, aqrmk, qxawq, zlcft, tswew,
      zwcfp, vqtmr, fexfz, svoqe, vqsmr, svoiu, opniu, ejjca, tswkw, fexfb,
      ejkca, xilsr, hjatl, xilyr, xgusr, xiusr, lnmbb, hjawl, ubvpm, iggsr,
      hjawo, vqrmk, xifyi, skoce, ncmvb, fzdhz, vqsmk, vabur, svoqu, zyecg,
      aqrvk, kmirm, ovniu, xggsr, zyegg, zlnzt, hjhtj, typgv, vagsr, ncmbb,
      ovoiu, vjjca, tsvxw, lifnb, junzu, gfihf, zycfp, rbqam, ctdhf, qjawq,
      iegsr, tszkw, fcxfb, zlnzd, vabsr, rbvpm, typgc, aqhtk, fcxvb, yunzd,
      fcmvb, zyefn, vjqca, qjawo, zwcfh, pfdhf, bzdhz]
    expected: 137

  - name: every-letter-6
    begin: pflosi
    end: kihfys
    words: [pamgtx, ayxodb, ntlkqz, yhsrpn, eyttxz, brdiem, wmzqqi, yjizsf,
      sglxdg, olisjv, opiwcw, mrlviq, treblu, oiiwcl, exttqz, xnjzpo,
      furzsr, stiwvw, fvgzsh, aylosi, ayxodi, qyukkb, oflksz, kemzsr,
      ayxosi, eiqtja, wyhtbt, sglxfz, isejld, okiarv, fkumzx, eyqtja,
      vmwumi, eqttxz, oiiwcw, mrlfnq, wyhyhz, soizxf, xnuppo, blqojv,
      qdkhch, ajbmzx, rhkhhw, wnvyhj, kemzsa, xnupzo, dweblu, rhkhah,
      nflksz, pfmhtx, splxog, brdoep, wnzqqi, lctdps, rhkhhh, bldojv,
      xnuzpo, kiyfyd, bropem, nztkqz, oiiafv, adkmcx, fvpzsc, yhsepq,
      fvgzse, wyvyhz, wmbqai, iseuld, lfmhts, zxmmtn, mpkcog, eseuli,
      kiyfys, yhssps, kemnsa, okicjv, oglksz, sjizxf, wnzxgi, uiytla,
      wyhyuz, dqejlu, mrlfem, xrlbiu, akbmzx, wmwemi, yhswpj, whkghw,
      wnzxqi, nljsjv, kiytlv, whkhhw, lcahts, cknmzx, eyttjz, wnvyhi,
      idejlu, bldojy, pzmgtx, okisjv, qhkhah, wyhtbo, okicwv, uljrjv,
      wyutbb, wyutbo, yhsspf, kiyflt, xnjapo, sgldfz, wskghw, nxtkqz,
      eswumi, jyutkb, zamgtk, fukzse, xnumzx, mpmcog, mrlvzq, lcndps,
      yhsepn, lhndps, fnumzx, bldoey, qdkhcp, mrlfzq, mrlfnm, yhjapo,
      hfmhts, dwejlu, lgahts, uiqtpa, vswumi, vmwemi, zxmloa, wmwqmi,
      yhswpq, yhsrpf, ckumzx, stiwxf, broiem, zxmlta, oiiwfl, wyutkb,
      mrlviu, uiqtja, okiawv, lcadys, mplxog, ogldfz, extnqz, fvfzsc,
      splxdg, wskgog, wmwqai, fvkzse, wskgow, eseuld, wnvygi, xrlviu,
      wyhyut, fvpzsf, ulqrjv, trlblu, oiiafl, zpkcog, avbmcx, lctdys,
      eqttqz, lcadts, kerzsr, oglbsz, kiyfkd, zxmgtk, kurzsr, pzmhtx,
      oiiarv, gamgtk, stiwvf, kihfys, kemloa, qyuokb, ayuokb, ajbmcx,
      brdoeg, wyvyhj, hfmhtx, yjpzsf, wpkgog, jyukkb, mpmxog, sjizsf,
      xhjapo, adkqcp, brdiep, oglbfz, dreblu, rxmloa, zpkgog, ntlksz,
      remloa, ayxokb, zxmmta, yhsdps, opiwvw, bldoeg, kiyflv, kiyfkt,
      nzlkqz, uljsjv, lhsdps, nxtnqz, wmbqqi, furzse, kemnoa, cbpzsf,
      adkqcx, gamgtx, nlisjv, ybpzsf, yhjapj, zxmgtn, brlpem, soiwxf,
      idejld, uiytpa, escumi, wnvxgi, iqejlu, kiytla, blqrjv, aflosi,
      lgmhts, eyttja, esculi, aknmzx, wyhtut, brlfem, xrlblu, qhkhch,
      yhsapj, avkmcx, adkhcp, sglxfg, fvfzsh, otiwvw, cvpzsf, xnumzo]
    expected: 249

  - name: every-letter-7
    begin: ocwxvke
    end: ygbpvoj
    words: [nbmdahb, qjflxcu, tajtgrl, hqjhwgp, xpcgmch, jldsjjy, mmdsjjy,
      xpcgech, gwuqqam, zghlhcu, gnuqqac, pbmdfun, qjhlxcu, pbdujzs, iajhgbp,
      zzijhyu, pbmdcun, rqjvkqr, fajtgip, tajfrwl, gngjqec, fajhgfp, uavmrtz,
      ufawvlo, iqjhbgp, ufnwakf, ivjhgbp, uhvwrto, pldsjjy, aqjroqr, gntaqec,
      eyxjzeu, ykbsvoj, ixjhubp, qghlicu, bajtgpp, zzrjzyu, zghlicu, ufwwrto,
      sqlxqqr, kqjrogr, pbmdcuk, cqjrogr, zghohcu, uavyrto, tajfgvl, gngjyec,
      vpczldh, nbsdahw, vtozlkj, zkbnjoj, tajfgrl, gnpjqec, lmdsjja, osqzlkj,
      enejyeu, yqjhsgp, ojzgnch, hqjrogp, ykbpvoj, ojzlncu, zzrjtyu, yqjhwgp,
      uavyrtd, ufywahf, zihehxu, zzichxu, zziehxu, zehohxu, pldsjzy, tavfrwz,
      pbkbfus, ojzlxcu, sdlxqsv, gobqqsm, opzgnch, tajfrwz, pbdbfus, uavfrwz,
      osqilkj, rqjvoqr, gnpaqec, ufawdlo, pbdkjzi, qghlxcu, iajhgfp, zzijtyu,
      gntaqac, lmdsjjg, jmdsjjy, eyxjyeu, sqlxqsr, lkdpjjg, zkbsjoj, iqjhbbp,
      pbdbfzs, xpzgech, zghohxu, pbkdfus, uavwrto, bajtgpl, ufawvto, vpczlkh,
      gwuqqsm, dqlxkqr, ojflxcu, cqjrogp, uavfrtz, ufawdmf, ezxjzyu, euxjzyu,
      vpcnmdh, vpozlkj, pbmdfus, osqilke, pbdkjzs, ocwxlkx, iqjhsgp, ykbsjoj,
      osozlkj, gnuqqam, wnejyec, gobqqsv, ufnwdkf, pbmdcok, pbmdaht, ixjhpbp,
      grbxqsv, tajfrvl, uhwwrto, gnejyec, fajhgip, ocqxlkx, iqjhubp, nfsdahf,
      otozlkj, nfywahf, pbmdcot, grlxqsv, lkbnjoj, aqjvoqr, gwbqqsm, dqlvkqr,
      pbdsjzi, kqjroqr, ivjhpbp, ocqilkx, gdlxqsv, nbsdahq, wnejyeu, pbmdant,
      sqlxqsv, dqjvkqr, ocwxlke, ufnwdmf, hqjrwgp, zehehxu, xpzgnch, nfswahf,
      nfsdahq, gobxqsv, ufawrto, euxjzeu, pbdsjzy, lkdpjog, zzxjzyu, pbmdahb,
      mmdsjja, pbdufzs, ocqilke, xpcgmdh, uavmrtd, vpcnldh, ygbpvoj, ecxjyeu,
      gnuaqac, fajtgpp, vpczlkj, lkdsjjg, nbmdahw, lkbpjoj, ziiehxu, zzichyu,
      ojzlnch, pbmdcnt, lkbpjog, ufnwahf, tajtgpl, sqlxkqr, ecejyeu, xpcnmdh,
      ufawdlf]
    expected: 193

  - name: every-letter-8
    begin: tpfrsgjh
    end: aqctlqfd
    words: [kpealzkk, aoctlzfd, lcywhapq, qhqdtssd, byihxcvn, iyfhkcia,
      zpeolzkk, tfjssgth, txujsgwh, fuftjdzt, aesexign, sddvcbxz, txunsgwh,
      eyftjxit, foozdueh, fuftjxzt, codgimuh, aesexngx, dkaqmomy, qpctlzfd,
      vaymelpq, cqdgimuh, jesuxign, iyghxcvn, xddvcbuj, qpsrnzrp, eyftrqit,
      vaywelpq, mgsuxjgn, foozjueh, udavmvlz, tzhjsgwh, kesextgx, coopdrch,
      vslmusjr, lcnwhgpq, kibexzax, kesexngx, zpergzrp, rkqcboms, twjjsgth,
      rkqbbonc, mmsuxjgn, nkqcboms, byihxcgn, tsqmfsjw, fooxjpet, vslmuhjr,
      iyfhxcvn, yysixegn, sdzvpbhz, coctlzfd, qpctnzfp, sdzvawhz, qhqbtssd,
      sddvcbbj, qhqlzssw, pyihxegn, zpeogzrp, grmksgoh, cqdgcyuh, qhqytssw,
      dkrcmoms, nkrcwoms, kneexzkk, tsqffsjw, tbpnsgwh, sdkvpbhz, dkrcwoms,
      tpprsgjh, vcywhapq, tslmfsjw, iyfhkcvn, foftjpet, iyfhrcit, lcmwhgpo,
      yysixjgn, codpdkuh, dvaqmomz, iyfhrqit, kebexzax, aesexigx, fyftjxzt,
      codgdmuh, vsxmelpm, codpdmuh, dkaqmomf, sddvcbuj, sddvcbbz, ddavmolz,
      cqdgcbuh, tslmfsju, tslmusjr, wyiixegn, tsqffssw, vaywhgpq, hpeolzkk,
      xddvcbui, vsxmuljm, grmwsgpl, rkqbbong, hpealzkk, rkqbboyg, kieexzqk,
      qkqbtssv, odavavhz, qkqbbosc, vlymelpm, aqctlqfd, iyfhkcva, qhqlnssw,
      udavavhz, qpernzrp, rkqbbodc, lrmwsgpe, pyiixegn, odavawhz, lcnwhgpo,
      grmwsgoh, udavmolz, vcywhgpq, mysixjgn, xddgcbuh, xddgcbui, kibexzak,
      lrmwhgpe, tslmssju, trmssgoh, dkrqmomb, cotpdkuh, lrmwsgpl, byghxcvn,
      kieexzkk, coozdfeh, aqctlzfd, qpctnzfd, eyftrxit, nkrcvoms, qkqbbssc,
      dkrqmomf, iyftrqit, ddaqmomz, udavavlz, vslmuhjm, foozdfeh, mmsuxign,
      vaywylpq, grmwsgol, vtymelpm, qpstnzfp, vlvmelpm, coopdrfh, kebextax,
      kibexzqk, vsvmelpm, foozjpet, nkccboms, fyftjxit, vaywygpq, lrmwhgpo,
      tfmssgoh, tpprsgwh, ddavmomz, tjqffssw, qkqbtssd, iyfhkcit, nkwcvoms,
      qkqbbodc, dkrcmomb, tzjjsgwh, vsxmulpm, zpeolzkp, sdkvcbxz, vslmuljm,
      sdzvpwhz, mgsixjgn, coozdreh, cqdgiyuh, fofxjpet, tjqlzssw, vtymelpq,
      rkqbboys, coozdrfh, txhjsgwh, thqlzssw, foozjpeh, lcnwhapq, jesexign,
      tslmssjr, cpctlzfd, twjjsgwh, rkqbboms, dvaqmomy, wysixegn, tbunsgwh,
      jmsuxign, kpeelzkk, sdkvpbxz, tjqlossw, cotpdruh, kesextax, twjssgth,
      tjqfossw, qpergzrp, qhqdtssw, nkwcqoms, foftjdzt, cddgcbuh, nkccqoms,
      trmksgoh, zpeolzrp, qkqbbssv, foftjpzt, qpsrnzfp, kneelzkk, byihxegn,
      cotpdrch, odzvawhz, qhqynssw, tbprsgwh, tfmssgth]
    expected: 222

  - name: every-letter-9
    begin: squfdzory
    end: nbytlmijf
    words: [cegydsbos, mdlcvdxrj, cegydsfan, pbthbwtea, cegudmoan, bxdvnjdxo,
      vegddmnsn, eraechdjy, dwfwkcrqi, pvuaavtet, eesedohjr, etaedopjr,
      nesndtbds, mdlmuaxrj, fesedohjr, obthbmeem, hzjboxzvl, bqnsnjdro,
      bdlcvddro, wlxzhljqi, pbthbmcem, pbthbwtem, pvuaavteg, afikjzswe,
      mnlmpairj, wciwhkjqi, oegdtmsfn, dsfwzylzi, qlqzhgjui, etsedohjr,
      hiuxqxaic, pobaavuyg, jobaaruyg, jujbmxvgz, dwfwzcrqi, pbthbmeem,
      yesedthjr, mnlmuaxrj, pgvaavteg, jobaavuyg, hiuoqzawc, etsedopjr,
      wlzzhljui, wcxzhljqi, mypmpairj, sesedthjr, bjdvnjdmo, dwfwkbrqi,
      qlqzhijui, bfwcksswo, obtdtmsfn, pgbaavueg, hkubexmiv, nfytlmijf,
      cegpdsoan, jujbaevtz, obtjbmsfn, squoqzqhc, rragnjdjo, bffxksswo,
      cegddmnan, qfqthpjui, qlqqhgjui, pbtraqtet, iyfizzizi, wlkzhljui,
      mnlmiairj, squoszohu, ifwofsskh, gdlcvdxrj, ifwofsswa, pbtrbqtet,
      siuoqzabc, nfyglkijh, mdlfudxrj, afskjoswl, hkwbexmiv, hiukexmiv,
      tyempairi, fesedfhjr, hkjboxzvl, pobaavueg, squoszqhu, wwiwhbjqi,
      pbtrbqtea, cegddmoan, ifwofssfh, cegudsoan, qfqthgjui, iyeizzizi,
      hujboxvvb, afikjzjwe, rraerhdjo, yesedthdr, obthbmsen, gfwcksswo,
      nfwoakdjh, bffxkoswo, oegdtmgfn, hiukexmid, mnpmpairj, qfhtjpjue,
      tyeipzili, jpbbaeutf, etaedhkjr, nfyglmijf, ifwofssfa, wciwhbjqi,
      jmbaaeutf, jujbaeuth, wlyzhljqi, uyeizzizi, nfwoakejh, yesndtbds,
      squfszohy, bqnsnddro, pvtaavtet, tyeizzipi, jhbaaeutf, bfskjoswl,
      squfdzohy, wcizhkjqi, jhbaaeuyg, hkobxxmik, isfizyizi, jujbmxvnb,
      pbthbntem, jarbaeutf, afitjpjwe, bfsajoswl, kegddmnan, bfcxkoswo,
      oegddmgfn, etaelhkjr, hiuoqxaic, pvvaavteg, jmbbaeutf, bjnsnjdmo,
      xlqzhljui, bqnsvddro, lraerhdjx, hujboxvvl, bdlsvddro, typmpairj,
      bjdvnjdxo, ffwofkejh, siuoqzawc, gdlcvdyrj, ffwofkeuh, pbthbncem,
      rraerhdjx, negndtbds, rxagnjdjo, hiubexmiv, hujboxvnb, dwcwwbrqi,
      dwfwwbrqi, cegydsbcs, obtjtmsfn, squoqzahc, rragrjdjo, cegpdsfan,
      bfcakoswo, kegddmnsn, hujbmxvnb, gfwoksswa, dwiwgbrqi, hkobxxmiv,
      hiuxexmid, bfsakoswl, mnlmiaxrj, zxdgnjdjo, hkobxxzil, mdlffdxrj,
      cegydsbcn, mdlcfdxrj, hiuxqxmic, etaelhdjy, squoszohy, etaedokjr,
      wwiwhbrqi, tyempzili, bdnsvddro, afikjoswl, afikjzswl, dsfwzyizi,
      jhbaaeutq, cegydsban, obtjbmsen, jujbaxvtz, jujbmxvgb, hkwbxxmiv,
      xlqzhijui, hkjbxxzil, lraerhdjy, negndtbos, ifwofqsvh, hiuxqxmid,
      hzjboxvvl, vegddmnfn, mfwoakejh, afhtjpjue, pvtaaqtet, pvtraqtet,
      bjnsnjdro, tyeizzili, yesndtbdr, pgmaavteg, wwiwgbrqi, vegddmgfn,
      nfyglkdjh, mdlmudxrj, dwfwzylzi, rxdgnjdjo, squoqzqhp, jhbaaruyg,
      wlyzhljki, nbytlmijf, zxdvnjdjo, lraechdjy, bjnlnjdmo, pbthbqtea,
      jprbaeutf, uyeizzipi, nfyoakdjh, dwfwzylqi, gfwoksswo, afhtjpjwe,
      isfizzizi, mfwofkejh, jujbaxvgz, wlzzhljki, jujbaeutw, etaechdjy,
      tyempaili, squoqzabc, ifwoksswa, qfqtjpjue, ifwofkevh, pgmaavueg,
      obgdtmsfn, sesedfhjr, squoszqhp, dwfwzyrqi, yesndtwdr, hkobxxzik,
      jajbaeuth, dwiwybrqi, wcizhljqi, bxdvnjdjo, bjdlnjdmo, ifwofqevh,
      bfsakoswo, tyempairj, qfqqhgjui, jujbaevtw, rragrudjo, gdlcvddro,
      nfyolkdjh, nfyglkijf, rraerudjo, gdlcvdyro, dwcwybrqi, cegndtbos,
      jajbaeutf, ifwofkeuh, jhbaaeuyq, cegndsbos, obthbmsem, bfwxksswo,
      qfqtjpjui, xlkzhljui, hkjbxxzvl, isfwzyizi, etaelhkjy, yesedtwdr,
      ifwofqskh, afitjzjwe, hiuoqzaic]
    expected: 280

  - name: every-letter-10
    begin: znvluazbhm
    end: hfwdaifhte
    words: [zmodwdpdve, xjweainhde, zcyrcapsxf, luloemkpbp, nhrvuqsjet,
      zzydwbpdye, zmodwipdwe, zlvmtaurtv, nhhlbpdjnt, zmoywipdhe, pmegvimbcm,
      zvydwbpwae, qivoteortn, hfwdaifhde, zzydwbpdqe, rsqsrzkhbc, dyurnapsfy,
      hpuxxsfjmw, twwigceiju, yrwagqhajh, esqsrwkubc, btvomhqopk, roesiimbcm,
      ybiwgqgqjh, butohmiysj, zlvotaurtv, hghlbsfjnt, btvottqopk, zcyrsapsxf,
      zzcdwbpdqe, txfigrniiz, hpuxxsrjmw, xgbzlfcedg, jgszlfcldg, ybijgqgqjh,
      zyyrnapsly, hkhlxsfjnt, znvluazfhl, wbkhyqzmrx, ahrhpqzveo, btvommqypj,
      nhrvuqdjzt, wbkhyqzmos, xqweffcodf, utvoteletn, ybikzqyqjh, xjwelfnhdr,
      rojsiikhcm, zmoywipdce, xqbnofcedg, qibotuortn, xjwelfrhdf, zlvmjajrhv,
      esqsrzkubc, ybijzqyqjh, qlnotaurtn, nhrhpqsveq, ahkhpqzvrx, btvoteletn,
      aqkhpqzvrx, fbkuzqzqod, zzodwdpdve, yrwagvtajh, xnbzlfcedg, fbkuzqzmod,
      dyurxlrsfa, zjvmoabkhr, nghlbsfjnt, hghlxsfjnt, kbkuzqzmod, zyyrnapsgy,
      heuxxsrjmw, jxszlfcidg, xqyicfcedf, zjvloabkhr, zjvldabkhb, btvotnlepn,
      ybkuzqzquh, xgbzlfcldg, lulohmxybp, btvommqypk, zzcdwgpdve, znvluazfhm,
      zjvmjajkhv, bttommqypj, zzydwbptye, hpucxsfjmt, xulsqwkubp, btvotnlepi,
      twfigcwikz, xqbnlfcedg, zmodwipdve, rodsizkhcm, romsizkhbm, hpufxsfjmt,
      luloemxybp, aqkhyqzvrx, zvydcypsxe, txfigfniiz, ybwagqgajh, gyarnapsgy,
      nhxlbxdjzt, btvomhqypk, zjvmoabkhv, xqyicfcodf, xrweffchdf, esqsqwkubc,
      nghlbpfjnt, ybikzqzqjh, muzohmiybp, roesiikhcm, zzodwgpdve, zjvluazfhl,
      jxsngfnidg, cmpyvipdce, ahrhpqzvrx, xqwicfcodf, tfwagceiju, vxsngfnidg,
      luloemxpbp, pmegvimbce, hpucxsfjmw, vxsngfniig, kbktfqzmod, ompyvipdce,
      dyupxlrsfa, zvydcapsxe, deupxjrnfa, gyarnapsfy, omggvipdce, poegvimbcm,
      jxszlfcldg, kbkezqzmod, zjvmjabkhv, xulsqmkubp, qlbotourtn, btvottqopi,
      qlvotaurtv, xqbiofcedg, nhrhpqszet, dyurxarsfa, xdlsqwkubc, hpufxsfjnt,
      zyyrsapsxf, nhrvuqsjzt, zvydwbpwye, btvottlepi, wbkhyqzmrs, ybwagqhajh,
      smegvimbce, omgyvipdce, nhrhuqszet, qiboteortn, xjwelfnhdf, smegvipbce,
      dyarnapsfy, txfbgfniiz, edqsqwkubc, smegviplce, zvydcypcxe, rsmsizkhbm,
      esqsrzkxbc, ybijzqaqjh, qlnotourtn, poeskimbcm, ybijgqaqjh, zjvloabkhb,
      yrwagvtgju, twwagceiju, qlbotuurtn, qlnotaurtv, nhxvbqdjzt, rsmsrzkhbc,
      zvydwypcae, aakhyqzvrx, omegviplce, buzohmiybp, trwagkvgju, wbkhyqzmod,
      buzohmiysp, trwagkviju, omegvipdce, jxszgfcidg, ybkkzqzqjh, rojsizkhcm,
      txfigrnikz, dyurnarsfa, butommqysj, poesiimbcm, jxsngfcidg, ahrhpqzvex,
      xuloemkpbp, nhrhpqzveo, zvydwypcxe, butohmiysp, xuloemkubp, btvothqopk,
      rsqsrzkxbc, jgbzlfcldg, nghlbpdjnt, zyyraapslf, nhrhpqzveq, heupxsrjmw,
      xdqsqwkubc, zvydwbpcae, xulsemkubp, cmoywipdce, txfigcwikz, heupxjrnmw,
      tfwagkeiju, hkulxsfjnt, deupxjrnfw, zjvldabfhl, dyupxjrsfa, znydcapsxf,
      btvottlopi, aakhyqzmrx, xqyicfcedg, vxfngfniiz, zzcdwgpdqe, xjweafnhdr,
      roesiimhcm, rodsizkhbm, xulsqwkubc, zlvmjajkhv, gyyrnapsgy, uivotelrtn,
      cmpywipdce, xjweaifhde, qivotelrtn, twwigcwijz, muzohmxybp, xqbicfcedg,
      trwagkeiju, heupxjrnfw, butommiysj, zyyraapsly, kbktyqzmod, znyrcapsxf,
      rsmsrzkhbm, zlvmjaurhv, nhrhuqsjet, xqwecfcodf, iuzohmxybp, zmoqwipdwe,
      heupxsrnmw, zvydcapsxf, twwigceijz, zvydwbptye, xnbnlfcedg, twwigcwikz,
      zjvldabkhl, xjwmaifhde, abkhyqzmrx, xjweafnhde, zjvluabfhl, xfwmaifhde,
      kbkhyqzmod, zlvmtaurhv, fbkuzqzqud, yrwagvhajh, nhxvbxdjzt, iulohmxybp,
      trwagktgju, nhhlbpdjzt, xrwelfrhdf, xfwdaifhde, dyurnapsfa, butommqypj,
      btvotelepn, ybwagqgqjh, nhrhpqsvet, vxsngfniiz, hfwdaifhte, qibotuurtn,
      xqweffchdf, xrwelfchdf, nhxlbpdjzt, utvotelrtn, vxfbgfniiz, ybwwgqgqjh,
      ybkuzqzqjh, zyyrsapslf, zmoqwipdhe, yrwagktgju, poegkimbcm, fbkuzqzquh,
      txfigcnikz, yrwagvtaju, nhrvbqdjzt, deupxjrsfa, kbkefqzmod, hpulxsfjnt]
    expected: 294

  # A short list with far too many shortest ladders to follow them all.
  - name: many-ladders
    begin: mebemacnrc
    end: fdsmixbhan
    words: [kekhdacnmx, kpkedacnmx, cunhnncbmf, mekemacnrc, kefhnbqmmx,
      egutrzoiwj, pefhnbqmmx, kekhdbcnmx, fxsmvrbhan, fxsahrocwu, cunbnscbmf,
      mmutfzoiwj, pafhnnqbme, fdsmqvbhan, clxbnqabgf, cgjtruoiwj, fxbahrozwu,
      fxcafzozwj, tmcafzozwj, clnbnsmbmf, fxbahroswu, fxsavrodwl, cltbnoangv,
      mebemacnlc, fxcalrozwj, cgjtrooiwj, kekedacnlx, zgjtrzoiwj, pcfhnbqmmx,
      pafhneqmmi, chtgwohfgv, pafhnnqmmi, pafhnnqmme, fdsmvvbhan, cgjwwooizv,
      keksmacnlc, fxsahroswl, cltbnoangm, pcfhnbqmmi, cgjwrooizv, fdsmivbhan,
      cgjgwoofgv, fxsahrodwl, pyfhneqmmi, clxbnoabgf, uafhnncbme, fxsmhrodwl,
      pafhnbqmmi, chtbwohfgv, cltbnoabgv, igutfzoiwj, fxsmvrovan, cltbnoabgf,
      cgtgwoofgv, cufhnncbmk, fxsahrodwu, fxcalrozwu, fxcalzozwj, cafhnncbme,
      cunhnncbme, fxsahroswu, mgutrzoiwj, imutfzoiwj, kekhdbcmmx, fdsmvrbvan,
      egjtruoiwj, fxsmvrovwl, cqtgwoofgv, mgutfzoiwj, cgjgwooigv, fxsmvrodal,
      chtbnoafgv, fxcahrozwu, vafhnncbme, clxbnscbmf, vafhnnqbme, cztgwoofgv,
      fdsmixbhan, kefhdbqmmx, cgjtruoizj, imuafzoiwj, clnbnscbmf, clxbnsmbmf,
      zgutrzoiwj, kefhnbcmmx, clxbnqmbgf, cufhnncbme, cltbnoafgv, imctfzoiwj,
      uafhnnqbme, imcafzoiwj, chtbnoangv, keksmacnlx, cunhnscbmf, clnhnscbmf,
      vafhnnqmme, cgjtrooizv, egjtrzoiwj, kekedacnmx, fdsmqxbhan, fxcahrozwj,
      cgjtrzoiwj, cqtbwohfgv, fxbahrocwu, cgjgrooizv, clxbnoabgm, chtbwoafgv,
      fxsmvrbvan, clxbnqmbmf, imcafzozwj, uufhnncbme, kcfhnbqmmx, pyfhnbqmmi,
      cgjgwoofzv, cgjgwooizv, fdsmvrbhan, pafhneqmme, fxcafrozwj, kekemacnlx,
      meksmacnlc, cunhnncbmk, cunhnscbmk, kefhdbcnmx, cqtgwohfgv, fxsmvrbval,
      mekemacnlc, cgjwrooizj, clxbnsmbgf, txcafzozwj, czjgwoofgv, zgutfzoiwj,
      kpkedacnlx, kefhdbcmmx, kekemacnlc, chtbnohfgv, pyfhnbqmmx, cltbnoabgm,
      fxcahrocwu, fxsmvrodwl, fxsmvroval, cgjtrooizj, fdsmqrbhan, tmcafzoiwj,
      kekedbcnmx, cztgwohfgv, fmcafzozwj, kpkemacnlx, clxbnombgf]
    expected: 80

  # Real words, with the two ends far apart.
  - name: dictionary
    begin: slag
    end: each
    words_file: standard-words/dictionary.txt
    expected: 14

  # Too many words to compare each with each, or to look one up by reading the
  # list.
  - name: large
    begin: wlircwxswu
    end: hqxntrgxns
    words_file: standard-words/large.txt
    expected: 200
